// The terms of a first course: describing data, and reading a fit.

/** By title: what it means, and the other names that it goes by on the page. */
export type Entries = Record<string, readonly [meaning: string, ...names: string[]]>;

export const basics: Entries = {
  Response: ["The variable that the model predicts. It goes on the upright axis."],
  Predictor: ["A variable that is used to predict the response."],
  Term: ["One part of the model, such as the intercept, a predictor or an interaction."],
  Coefficient: ["The number that a term is multiplied by in the fitted equation."],
  Estimate: [
    "This sample’s best guess at an unknown true value. Another sample would give a somewhat different one.",
  ],
  Intercept: [
    "The fitted value when every predictor is 0, and every category is at its reference level.",
    "(Intercept)",
  ],
  Slope: [
    "How much the fitted value differs between rows that are one unit apart in a predictor, and alike in the others.",
  ],
  "Fitted value": [
    "What the model predicts for a row that it was fitted to. A hat over a name marks it.",
    "fitted",
  ],
  Residual: [
    "The observed response less the fitted value: how far a point is above or below the fit.",
  ],
  "Error term": [
    "How far a response is from the true model, written ε. Errors cannot be seen, and residuals estimate them.",
    "ε",
  ],
  "Least squares": [
    "Choosing the coefficients that make the sum of the squared residuals as small as it can be.",
  ],
  "Sample size": ["The number of rows used.", "n"],
  Mean: ["The sum of the values, divided by how many there are."],
  Median: ["The middle value: half of the values are below it, and half above."],
  Quartile: [
    "A quarter of the values are below the first quartile, Q1, and three quarters are below the third, Q3.",
    "Q1",
    "Q3",
  ],
  Quantile: [
    "The value that a given share of the values lie below. The median is the 0.5 quantile.",
  ],
  "Standard deviation": [
    "About how far the values typically are from their mean, in their own units. It is the square root of the variance.",
    "SD",
  ],
  Variance: [
    "The average squared distance of the values from their mean. A sample’s is divided by n − 1.",
  ],
  Covariance: [
    "How two variables vary together. It is positive when they tend to be above their means in the same rows, and depends on their units.",
  ],
  Correlation: [
    "How closely the points follow a straight line: −1 for a falling line, 1 for a rising one, and 0 for no straight-line trend.",
    "r",
  ],
  "Multiple r": ["The correlation of the response with the fitted values. Its square is R²."],
  "R²": [
    "The share of the response’s variation that the model accounts for, from 0 to 1. A high one does not show that the model is right.",
    "r²",
  ],
  "Uncentred R²": [
    "R² for a model with no intercept. It measures variation about 0 and not about the mean, so it cannot be compared with the usual R².",
    "R² (uncentred)",
  ],
  "Adjusted R²": [
    "R², marked down for the number of coefficients, so that a useless predictor does not tend to raise it.",
  ],
  "Residual standard error": [
    "The typical size of a residual, in the response’s units. It estimates the standard deviation of the errors.",
    "s",
  ],
  "Sum of squares": [
    "Squared distances, added up. The total about the mean splits into a part that the model accounts for and a residual part.",
    "sums of squares",
    "Sum sq",
  ],
  "Mean square": ["A sum of squares, divided by its degrees of freedom.", "Mean sq"],
  Level: ["One of the values of a category, such as one species."],
  "Reference level": ["The level of a category that the others are compared with."],
  "Dummy variable": [
    "A column that is 1 for the rows at one level of a category, and 0 for the rest.",
  ],
  Interaction: [
    "A term that lets one predictor’s slope or difference depend on the value of another.",
  ],
  Aliased: [
    "A term is aliased when the other terms already determine it exactly, so that it can have no coefficient of its own.",
  ],
  "Partial residual": [
    "A row’s residual, added to the fit with the other predictors held fixed. It shows one predictor’s part in the model.",
    "component plus residual",
  ],
  Extrapolation: [
    "Predicting for values unlike those in the data. Nothing shows that the pattern holds there.",
  ],
  Confounding: [
    "When a third variable is related to both a predictor and the response, and so distorts the association between them.",
    "confounder",
  ],
  Overfitting: [
    "Following the noise of one sample so closely that predictions of new rows get worse.",
  ],
  "Normal distribution": [
    "The symmetric, bell-shaped distribution. About 95% of it lies within two standard deviations of its mean.",
    "normal curve",
  ],
  Histogram: ["Bars that show how many values fall in each of a row of ranges."],
};
