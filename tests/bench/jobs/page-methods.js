// Each method's Fit view, from typing its formula.
import { typeFormula } from "../page/actions.js";
import { pageRaces } from "../page/races.js";

export { close, sharesThread } from "../page/races.js";

const terms = "x1 + x2 + region";
const [linear, binary, counts] = ["y", "sold", "visits"].map((name) => `${name} ~ ${terms}`);
const places = { coordinates: ["east", "north"] };

/** A title, a formula, the method's settings, and the most rows if not a million. */
const models = [
  ["weights and HC3", linear, { weights: "x2", covariance: "HC3" }],
  ["clustered errors", linear, { covariance: "cluster", cluster: "shop" }],
  ["several responses", `cbind(y, x3) ~ ${terms}`, {}],
  ["gls", linear, { correlation: "ar1" }],
  ["logistic", binary],
  ["probit", binary],
  ["multinomial", "region ~ x1 + y"],
  ["poisson", counts],
  ["quasiPoisson", counts],
  ["huber", linear],
  ["bisquare", linear],
  ["mm", linear, {}, 100_000],
  ["quantile", linear],
  ["theilSen", "y ~ x1", {}, 100_000],
  ["nls", "y ~ a * exp(b * x1)", { start: { a: 20, b: 0.1 } }],
  ["loess", "y ~ x3", {}, 100_000],
  ["kernel", "y ~ x3", {}, 100_000],
  ["gam", "y ~ s(x3) + s(x2) + x1"],
  ["arima", linear, { order: [1, 0, 1] }, 100_000],
  ["spatialLag", linear, places, 10_000],
  ["spatialError", linear, places, 10_000],
];

export const races = pageRaces(
  models.map(([title, formula, options, most = 1_000_000]) => ({
    title,
    from: { formula: "", fitting: { method: title.includes(" ") ? "ols" : title, ...options } },
    act: typeFormula(formula),
    sizes: [...new Set([100, 10_000, most])],
  })),
);
