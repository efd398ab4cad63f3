// Fits of 200,000 rows that leave the simplest path, against summary(lm()).
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

const formulas = {
  "12 groups, each with its slope": "y ~ group * x1 + x2",
  "all pairs of 5 predictors": "y ~ (x1 + x2 + x3 + x4 + x5)^2",
  "5% of rows incomplete": "y ~ x1 + x2 + x3 + x4 + gappy",
  splines: "y ~ ns(x1, 5) + bs(x2, 6) + x3",
  transformations: "y ~ poly(x1, 3) + log(abs(x2)) + factor(sign(x3))",
  "raw cubic in years": "y ~ x1 + x2 + I(year - 2000) + I((year - 2000)^2) + I((year - 2000)^3)",
  "an aliased column": "y ~ x1 + x2 + x3 + x4 + I(x1 + x2)",
};

function columns(rows) {
  const all = normalColumns(rows, 5);
  all.group = Array.from(all.y, (_, i) => "abcdefghijkl"[i % 12]);
  all.gappy = all.x5.map((x, i) => (i % 20 === 0 ? Number.NaN : x));
  all.year = all.y.map((_, i) => 2000 + (i % 25));
  return all;
}

export const races = Object.entries(formulas).map(([title, formula]) =>
  fitRace({ title, rows: 200_000, columns, formula }),
);
