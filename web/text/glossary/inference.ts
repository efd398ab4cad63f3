// The terms of tests, intervals and the comparison of models.
import type { Entries } from "./basics";

export const inference: Entries = {
  "Standard error": [
    "How much an estimate would typically vary from one sample to another. The smaller it is, the more precise the estimate.",
    "SE",
  ],
  "t statistic": [
    "How many standard errors the estimate is from the value that is tested, which is usually 0.",
    "t",
  ],
  "z statistic": [
    "How many standard errors the estimate is from the value that is tested, judged against the normal distribution.",
    "z",
  ],
  "F statistic": [
    "The variation that some terms account for, as a multiple of what chance alone would give. One far above 1 is evidence that they are not all 0.",
    "F",
  ],
  "Chi-squared statistic": [
    "A measure of how far the data is from the null hypothesis. If that is true, it averages about its degrees of freedom.",
    "χ²",
  ],
  "Degrees of freedom": [
    "A count of independent pieces of information. For residuals it is the rows less the coefficients, and for a term, its number of coefficients.",
    "df",
  ],
  "p-value": [
    "The chance of a result at least this extreme, if the null hypothesis were true. For a coefficient, that is usually that it is 0. It is not the chance that the hypothesis is true.",
    "p",
  ],
  "Confidence interval": [
    "A range of plausible values for the truth. If the model is right, 95% intervals made in this way hold the truth in 95% of samples.",
    "CI",
  ],
  Interval: [
    "A range that is made to hold an unknown value in a stated share of samples: a true mean or coefficient for a confidence interval, and a new row’s response for a prediction interval.",
  ],
  Multiplier: ["How many standard errors an interval reaches on each side of its estimate."],
  "Normal equations": [
    "X′X b = X′y, whose solution b is the least-squares coefficients. X has a column for each coefficient, and y holds the responses.",
    "X′y",
    "X′Wy",
  ],
  "Confidence band": [
    "The confidence interval for the mean response, drawn at every value of the predictor.",
  ],
  "Prediction interval": [
    "A range for one new row’s response. It is wider than the confidence interval for the mean, since a row also has its own error.",
    "PI",
    "prediction band",
  ],
  "Null hypothesis": [
    "The claim that a test weighs the evidence against, such as that a slope is 0.",
    "H₀",
  ],
  "Alternative hypothesis": [
    "What a test looks for evidence of: the way in which the null hypothesis may be false.",
    "Hₐ",
    "Alternative",
  ],
  "Test statistic": [
    "One number that measures how far the data is from the null hypothesis.",
    "Statistic",
  ],
  "Critical value": ["The value of a test statistic beyond which the null hypothesis is rejected."],
  "Significance level": [
    "The chance of rejecting a true null hypothesis that a test allows, often 0.05. A result with a smaller p-value is called significant, which does not mean large.",
    "significant",
    "α",
  ],
  Coverage: ["The share of samples in which an interval holds the true value."],
  Bias: ["How far an estimate is from the truth, on average over many samples."],
  ANOVA: [
    "Analysis of variance: a table that tests each term by how much it lowers the residual sum of squares.",
    "analysis of variance",
  ],
  MANOVA: ["Multivariate analysis of variance: it tests a term against several responses at once."],
  "Multivariate tests": [
    "Wilks’s, Pillai’s, Hotelling-Lawley’s and Roy’s statistics are four ways to sum up how much a term accounts for in several responses.",
    "Wilks",
    "Pillai",
    "Hotelling-Lawley",
    "Roy",
  ],
  "Wald test": [
    "A test that compares estimates with their standard errors, without fitting a smaller model.",
  ],
  "Likelihood-ratio test": [
    "A test of whether a larger model makes the data more probable than a smaller one does, by more than chance would.",
    "likelihood ratio",
  ],
  "Log-likelihood": [
    "The logarithm of how probable a model makes the observed data. Higher is a closer fit.",
  ],
  "Marginal mean": [
    "The fitted mean of a group, with the other predictors made the same for every group.",
  ],
  "Tukey comparisons": [
    "Differences between every pair of groups, with intervals and p-values that allow for how many pairs there are.",
    "Tukey",
  ],
  "Joint confidence region": [
    "The plausible values of two coefficients taken together.",
    "joint region",
    "confidence ellipse",
  ],
  Bootstrap: [
    "Fitting again to many samples drawn from the data itself, to see how much an estimate varies.",
  ],
  "Permutation test": [
    "Shuffling the data many times, to see how often chance alone gives a result as extreme as the real one.",
  ],
  "Nested models": [
    "Two models of which the smaller is a special case of the larger, so that one can be tested against the other.",
    "nested",
  ],
  AIC: [
    "Akaike’s criterion: lack of fit, plus 2 for each parameter. Lower is better, among models of the same rows and response.",
  ],
  BIC: [
    "Schwarz’s criterion: lack of fit, plus ln n for each parameter. Lower is better. It favours smaller models than AIC does.",
  ],
  "Mallows’s Cp": [
    "An estimate of a subset’s error of prediction. Lower is better, and near the number of coefficients means little bias.",
    "Cp",
  ],
  "Cross-validation": [
    "Judging a model by how well it predicts rows that were left out when it was fitted.",
    "CV error",
  ],
  "Stepwise selection": [
    "Adding or removing one term at a time, for as long as a measure of fit improves. The final model’s p-values are too small.",
    "stepwise",
  ],
  "Best subsets": ["A search for the best-fitting set of predictors of each size.", "best subset"],
};
