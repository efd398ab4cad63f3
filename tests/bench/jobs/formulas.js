// Fits that leave the simplest path, against summary(lm()).
import { mixedColumns } from "../data.js";
import { methodRaces } from "../method-races.js";

const tenfold = { mostRowsInWebR: Infinity, targets: { 1000000: { webR: 10 } } };

export const races = methodRaces(
  { columns: mixedColumns, pooled: false },
  {
    "a category, with its own slopes": { formula: "y ~ group * x1 + x2 + x3", ...tenfold },
    "all pairs of 4 predictors": { formula: "y ~ (x1 + x2 + gappy + w)^2", ...tenfold },
    // Products with a year are nearly collinear until it is centred.
    "all pairs, with a year": { formula: "y ~ (x1 + x2 + x3 + w)^2", ...tenfold },
    "5% of rows incomplete": { formula: "y ~ x1 + x2 + x3 + w + gappy", ...tenfold },
    // At a million rows R's design matrix takes 2.4 GB, and it makes two copies of that.
    "up to 300 levels (R stops at 30,000 rows)": {
      formula: "y ~ x1 + x2 + site",
      sizes: [100, 30_000, 1_000_000],
      mostRowsInR: 30_000,
      mostRowsInWebR: 30_000,
      targets: { 30000: { webR: 10 } },
    },
    splines: { formula: "y ~ ns(x1, 5) + bs(x3, 6) + x2" },
    transformations: { formula: "y ~ poly(x3, 3) + log(x2) + factor(sign(x1))" },
    "a quadratic in years, and a timestamp": { formula: "y ~ x1 + x3 + I(x3^2) + time" },
    weights: {
      formula: "y ~ x1 + x2 + group",
      options: { weights: "w" },
      rFit: (formula) => `lm(${formula}, d, weights = w)`,
    },
  },
);
