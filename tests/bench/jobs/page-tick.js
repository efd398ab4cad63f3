// Ticking a predictor, until the fit and all its plots are repainted.
import { tick } from "../page/actions.js";
import { pageRaces } from "../page/races.js";

export { close, sharesThread } from "../page/races.js";

const target = { 10000: { ms: 50 }, 1000000: { ms: 500 } };
// They take turns, so that the worker has none of the models at hand.
const columns = ["twin", "gappy", "region", "east", "north"];

export const races = pageRaces([
  {
    title: "a fourth predictor",
    from: { formula: "y ~ x1 + x2 + x3" },
    act: columns.map(tick),
    target,
  },
  { title: "a category of 300 levels", from: { formula: "y ~ x1 + x2" }, act: tick("shop") },
]);
