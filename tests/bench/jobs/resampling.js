// The bootstrap, permutation tests and cross-validation. The sides draw different rows.
import { mixedColumns } from "../data.js";
import { methodRaces, usualFormula, within } from "../method-races.js";

const design =
  "X <- model.matrix(model); y <- model.response(model.frame(model)); n <- nrow(X); set.seed(1)";
const bootstrap = (resample, count, refit) => ({
  ours: (model) => [model.bootstrap({ count, resample }).table[1].stdError],
  theirs: `${design}; decomposed <- qr(X); fit <- unname(fitted(model)); e <- unname(resid(model));
    sd(replicate(${count}, { i <- sample.int(n, replace = TRUE); ${refit}[2] }))`,
});
const rows = (count) => bootstrap("rows", count, ".lm.fit(X[i, ], y[i])$coefficients");
const validated = (options, refit) => ({
  options,
  rFit: "NULL",
  question: {
    ours: (model, table) => [
      table.compareModels({ models: [{ formula: model.formula, options }], folds: 10 }).models[0]
        .crossValidation.error,
    ],
    theirs: `fold <- sample(rep_len(1:10, nrow(d)));
      sqrt(mean(unlist(lapply(1:10, function(k) { kept <- d[fold != k, ];
        d$y[fold == k] - predict(${refit}(${usualFormula("y")}, kept), d[fold == k, ]) }))^2, na.rm = TRUE))`,
  },
  sizes: [100, 10_000, 100_000],
});

export const races = methodRaces(
  {
    columns: mixedColumns,
    formula: usualFormula("y"),
    tolerance: within(0.2, "the sides draw different rows"),
    sizes: [100, 10_000],
    mostRowsInR: 10_000,
  },
  {
    "1,000 resamples of the rows": { question: rows(1000) },
    "100 resamples of the rows": { question: rows(100), sizes: [1_000_000] },
    "1,000 resamples of the residuals": {
      question: bootstrap("residuals", 1000, "qr.coef(decomposed, fit + e[i])"),
    },
    "1,000 permutations": {
      question: {
        ours: (model) => [
          model.permutation({ count: 1000 }).draws.reduce((sum, f) => sum + f / 1000, 0),
        ],
        theirs: `${design}; decomposed <- qr(X); p <- ncol(X); y <- unname(y);
          mean(replicate(1000, { z <- qr.qty(decomposed, sample(y))^2; mean(z[2:p]) / mean(z[-(1:p)]) }))`,
      },
      sizes: [100, 10_000, 100_000],
    },
    "10 folds, least squares": validated({}, "lm"),
    "10 folds, Huber": { ...validated({ method: "huber" }, "rlm"), packages: ["MASS"] },
  },
);
