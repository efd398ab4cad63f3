// A fit with leverages, studentised residuals and Cook's distances. R makes one pass for all three.
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

const columns = ["leverage", "studentized", "cooksDistance"];
const question = {
  ours(model) {
    const rows = model.rows({ columns });
    return columns.flatMap((name) => [rows[name][0], rows[name].at(-1)]);
  },
  theirs: `pull <- lm.influence(model, do.coef = FALSE); ends <- c(1, nrow(d));
    c(pull$hat[ends], rstudent(model, pull)[ends], cooks.distance(model, pull)[ends])`,
};

export const races = [
  fitRace({
    title: "10 predictors",
    rows: 1_000_000,
    columns: (rows) => normalColumns(rows, 10),
    formula: "y ~ .",
    question,
  }),
];
