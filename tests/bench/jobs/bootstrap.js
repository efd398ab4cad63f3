// Bootstrap fits of the rows. The sides draw different resamples, so each answers with the ratio of
// its standard errors to the classical ones, rounded to the nearest half: on these data that is 1.
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

const count = 2000;
const question = {
  ours: (model) =>
    model
      .bootstrap({ count })
      .table.map((row, k) => Math.round((2 * row.stdError) / model.coefficients[k].stdError) / 2),
  theirs: `X <- model.matrix(model); y <- d$y; set.seed(1);
    draws <- replicate(${count}, {
      i <- sample.int(nrow(X), replace = TRUE); .lm.fit(X[i, ], y[i])$coefficients });
    round(2 * apply(draws, 1, sd) / sqrt(diag(vcov(model)))) / 2`,
};

export const races = [
  fitRace({
    title: "2,000 fits",
    rows: 1000,
    columns: (rows) => normalColumns(rows, 5),
    formula: "y ~ .",
    question,
  }),
];
