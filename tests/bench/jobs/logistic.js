// Logistic regression with its standard errors, against summary(glm()).
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

function columns(rows) {
  const { y, ...predictors } = normalColumns(rows, 10);
  return { y: y.map((value, i) => +(value + 8 * Math.sin(i * i) > 0)), ...predictors };
}

export const races = [
  fitRace({
    title: "10 predictors",
    rows: 200_000,
    columns,
    formula: "y ~ .",
    options: { method: "logistic" },
    rFit: "glm(y ~ ., binomial, d)",
    question: {
      ours: (model) => model.coefficients.map(({ estimate }) => estimate),
      theirs: "coef(summary(model))[, 1]",
    },
  }),
];
