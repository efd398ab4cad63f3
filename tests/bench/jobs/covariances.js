// Robust and clustered standard errors, against their formulas in base R.
import { mixedColumns } from "../data.js";
import { methodRaces } from "../method-races.js";

const errors = ({ coefficients }) => coefficients.map(({ stdError }) => stdError);
const sandwich = (meat) => `X <- model.matrix(model); S <- X * resid(model); n <- nrow(X)
  B <- summary(model)$cov.unscaled; ${meat}; sqrt(diag(B %*% M %*% B))`;

const meats = {
  HC1: [{}, "M <- crossprod(S) * n / model$df.residual"],
  HC3: [{}, "M <- crossprod(S / (1 - hatvalues(model)))"],
  cluster: [
    { cluster: "site" },
    `G <- nlevels(d$site)
    M <- crossprod(rowsum(S, d$site)) * G / (G - 1) * (n - 1) / model$df.residual`,
  ],
  neweyWest: [
    { lag: 4 },
    `M <- crossprod(S); for (j in 1:4) {
      A <- crossprod(S[-(1:j), ], S[1:(n - j), ]); M <- M + (1 - j / 5) * (A + t(A)) }`,
  ],
};

export const races = Object.entries(meats).flatMap(([covariance, [more, meat]]) =>
  methodRaces(
    {
      columns: mixedColumns,
      options: { covariance, ...more },
      question: { ours: errors, theirs: sandwich(meat) },
      pooled: false,
    },
    {
      [covariance]: { formula: "y ~ x1 + x2 + x3 + group" },
      [`${covariance}, 300 levels (too slow for R)`]: {
        formula: "y ~ x1 + x2 + site",
        sizes: [100_000],
        mostRowsInR: 0,
      },
    },
  ),
);
