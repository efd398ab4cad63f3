// The terms of checking a model's assumptions.
import type { Entries } from "./basics";

export const checks: Entries = {
  Linearity: [
    "The assumption that the model has the right shape, so that the residuals show no bend.",
  ],
  "Equal variance": [
    "The assumption that the errors are equally spread everywhere. Its failure is called heteroscedasticity.",
    "equal spread",
    "heteroscedasticity",
  ],
  Normality: [
    "The assumption that the errors follow a normal distribution. It matters most in small samples, and for prediction intervals.",
  ],
  Independence: ["The assumption that one row’s error says nothing about another’s."],
  "Standardised residual": [
    "A residual, divided by its own standard deviation. About 95% should lie between −2 and 2.",
    "Std. residual",
    "normalised residual",
  ],
  "Studentised residual": [
    "How far a row is from the fit of the other rows, in standard deviations.",
    "Studentised",
  ],
  "Residual plot": [
    "Each row’s residual against its fitted value. If the model is right, the dots form a level band with no bend or funnel.",
    "Residuals against fitted",
  ],
  "Q-Q plot": [
    "The sorted residuals against the values that a normal sample would have. Normal errors lie near the line.",
    "Normal Q-Q",
    "normal quantile",
  ],
  "Scale-location plot": [
    "The size of each residual against its fitted value. A rise or fall shows unequal spread.",
    "Scale-location",
  ],
  "Added-variable plot": [
    "The response against one predictor, after the other predictors are taken out of both. Its slope is that predictor’s coefficient.",
    "added variable",
  ],
  Outlier: ["A row whose response is unusually far from the fit."],
  Leverage: [
    "How unusual a row’s predictors are, from 0 to 1. A row with high leverage can pull the fit towards itself.",
    "Residuals against leverage",
  ],
  Influence: [
    "How much the fit changes without a row. It is large when a row has both leverage and a large residual.",
    "influential",
  ],
  "Cook’s distance": [
    "How far all the fitted values move when one row is left out. Near 1 or above is large.",
    "Cook’s D",
  ],
  DFFITS: ["How far a row’s own fitted value moves without it, in standard errors."],
  DFBETAS: ["How far one coefficient moves without a row, in standard errors.", "Largest DFBETAS"],
  COVRATIO: [
    "How a row changes the precision of the estimates. Below 1, they are more precise without it.",
  ],
  PRESS: ["The sum of the squared errors of predicting each row from all the others."],
  Collinearity: [
    "Predictors that are strongly related to each other, which makes their separate coefficients imprecise.",
    "multicollinearity",
  ],
  "Variance inflation factor": [
    "How many times larger a coefficient’s variance is than if its predictor were unrelated to the others. GVIF is its form for a term with several coefficients.",
    "VIF",
    "(G)VIF",
    "variance inflation",
  ],
  "Factor on the SE": [
    "How many times larger a term’s standard errors are than if it were unrelated to the other predictors.",
  ],
  "Condition number": [
    "How nearly some columns of the model are determined by the others. Above 30 is called high.",
  ],
  Autocorrelation: [
    "The correlation of a series with itself some steps earlier. The number of steps is the lag.",
    "ACF",
    "lag plot",
  ],
  "Partial autocorrelation": [
    "The autocorrelation at a lag, after allowing for the shorter lags.",
    "PACF",
  ],
  Skewness: [
    "How lopsided a distribution is. It is positive with a long right tail, and 0 for a symmetric one.",
  ],
  Kurtosis: ["How heavy a distribution’s tails are. A normal distribution has 3."],
  "Box-Cox": [
    "A search for the power of the response, λ, that suits the model best. 1 is no change, 0.5 the square root and 0 the logarithm.",
    "Box-Cox profile",
  ],
  "RESET test": [
    "A test for a missed curve: it asks whether powers of the fitted values improve the fit.",
    "RESET",
  ],
  "Lack of fit": [
    "A test of whether the model misses by more than rows with the same predictors differ from each other.",
  ],
  "Breusch-Pagan": ["A test of whether the spread of the errors changes with the predictors."],
  "White’s test": [
    "A test of whether the spread of the errors changes with the predictors, their squares or their products.",
    "White",
  ],
  "Shapiro-Wilk": ["A test of normality, by how straight the Q-Q plot is."],
  "Jarque-Bera": ["A test of normality, by the skewness and kurtosis of the residuals."],
  "Durbin-Watson": [
    "A test of whether neighbouring errors are alike. Its statistic is near 2 when they are not, and lower when they are.",
  ],
  "Breusch-Godfrey": ["A test of whether errors are correlated with earlier ones."],
  "Ljung-Box": ["A test of whether any of the first few autocorrelations differs from 0."],
  "Bonferroni outlier test": [
    "A test of the most extreme residual, which allows for its having been picked from all the rows.",
  ],
};
