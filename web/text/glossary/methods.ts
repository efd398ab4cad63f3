// The terms of the methods beyond ordinary least squares.
import type { Entries } from "./basics";

export const methods: Entries = {
  "Weighted least squares": ["Least squares in which rows with smaller errors count for more."],
  "Robust standard errors": [
    "Standard errors that stay about right in large samples when the spread is unequal. HC0 to HC3 are versions of them.",
    "HC0",
    "HC1",
    "HC2",
    "HC3",
  ],
  "Clustered standard errors": [
    "Standard errors that let the errors within a group of rows be related.",
    "clustered",
  ],
  "Newey-West": [
    "Standard errors that let errors which are near in time be related, and unequally spread.",
  ],
  "Generalised least squares": [
    "Least squares that allows for errors which are correlated, or unequally spread, in a stated way.",
  ],
  "Logistic regression": [
    "A model of the probability of an outcome, in which the log odds are a sum of terms.",
  ],
  Probit: [
    "A model of the probability of an outcome, in which its normal quantile is a sum of terms.",
  ],
  "Multinomial regression": [
    "Logistic regression for a response with more than two levels.",
    "multinomial",
  ],
  "Poisson regression": [
    "A model of counts, in which the logarithm of the mean is a sum of terms, and the variance equals the mean.",
    "Poisson",
  ],
  Probability: ["The share of rows like this one in which the outcome is expected, from 0 to 1."],
  Odds: [
    "The probability that something happens, divided by the probability that it does not. A probability of 0.75 is odds of 3.",
  ],
  "Log odds": ["The natural logarithm of the odds. It is 0 at a probability of one half.", "logit"],
  "Odds ratio": [
    "What the odds are multiplied by when a predictor is one unit higher. 1 means no association.",
  ],
  "Rate ratio": [
    "What the mean count is multiplied by when a predictor is one unit higher. 1 means no association.",
  ],
  Offset: [
    "A term whose coefficient is fixed at 1, such as the logarithm of the time over which a count was made.",
  ],
  Deviance: [
    "How far the fit falls short of a perfect one. It is the counterpart of the residual sum of squares.",
  ],
  Dispersion: [
    "The variance, as a multiple of what the distribution implies. Well above 1 is called overdispersion.",
    "overdispersion",
  ],
  "Goodness of fit": [
    "Whether the observed counts are as near to the fitted ones as they should be, if the model is right.",
    "Pearson",
  ],
  "Quantile residual": [
    "A residual for a count or an outcome, made so that it is normal if the model is right.",
  ],
  Separation: [
    "The predictors split the outcomes perfectly, so that a coefficient has no finite estimate.",
  ],
  Sensitivity: ["Of the rows with the outcome, the share that are predicted to have it."],
  Specificity: ["Of the rows without the outcome, the share that are predicted not to have it."],
  "ROC curve": [
    "Sensitivity against 1 − specificity, at every cut-off. The area under it is 0.5 for guessing, and 1 for a perfect ranking.",
    "AUC",
  ],
  "Mosaic plot": [
    "A picture of a table of counts, in which each tile’s area is in proportion to its count.",
  ],
  "Robust regression": [
    "A fit that gives less weight to rows with large residuals, so that outliers pull it less.",
    "Huber",
    "bisquare",
  ],
  "Quantile regression": [
    "A fit of a quantile of the response, such as its median, in place of its mean.",
  ],
  "Theil-Sen": ["A line whose slope is the median of the slopes between all pairs of points."],
  "Nonlinear least squares": [
    "Least squares for a curve that is not a sum of coefficients times terms. It searches from starting values.",
  ],
  Smoother: [
    "A curve that follows the nearby points, with no equation chosen in advance.",
    "loess",
    "kernel",
  ],
  Spline: ["A flexible curve, made of polynomial pieces that join smoothly."],
  "Additive model": ["A model that adds up a smooth curve for each of its predictors.", "GAM"],
  "Effective degrees of freedom": [
    "How many coefficients a curve’s flexibility is worth.",
    "effective df",
    "edf",
  ],
  ARIMA: [
    "A model of a series in time, from its p earlier values and q earlier errors, after differencing it d times.",
  ],
  "Moving-average order": ["How many earlier errors an ARIMA model uses.", "q"],
  Forecast: ["A prediction of a later value of a series, from the values so far."],
  "Spatial lag": ["A model in which each place’s response depends on its neighbours’ responses."],
  "Spatial error": ["A model in which neighbouring places have similar errors."],
  "Moran’s I": [
    "How alike the values at neighbouring places are. It is near 0 when there is no pattern on the map.",
  ],
  "Lagrange multiplier test": [
    "A test of whether a larger model is needed, from the residuals of the smaller one alone.",
  ],
};
