// A fit with standard errors, against summary(lm()).
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

const sizes = [
  [100, 3],
  [10_000, 10],
  [1_000_000, 10],
  [100_000, 100],
];

export const races = sizes.map(([rows, predictors]) =>
  fitRace({
    title: `${predictors} predictors`,
    rows,
    columns: () => normalColumns(rows, predictors),
    formula: "y ~ .",
  }),
);
