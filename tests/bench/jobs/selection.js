// Backward stepwise against step(), and best subsets against leaps. Each side starts from the rows.
import { normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";

/** Only the first `active` predictors matter. With `shared`, each follows the one before it. */
function columnsOf(rows, { active, shared = 0 }) {
  const { y, ...predictors } = normalColumns(rows, 30);
  const all = Object.values(predictors);
  for (let i = 0; i < rows; i++) {
    for (const x of all) y[i] -= x[i];
    for (let k = 1; k < all.length; k++) {
      all[k][i] = shared * all[k - 1][i] + Math.sqrt(1 - shared ** 2) * all[k][i];
    }
    for (const x of all.slice(0, active)) y[i] += x[i];
  }
  return { y, ...predictors };
}

const backward = {
  ours(model) {
    const { final } = model.stepwise({ direction: "backward" });
    return [final.parameters, final.rss];
  },
  theirs: `final <- step(model, direction = "backward", trace = 0); c(final$rank, deviance(final))`,
};

const subsets = {
  ours: (model) => model.bestSubsets.table.map(({ rss }) => rss),
  theirs: "model$ress[-1, 1]",
};

const kinds = {
  "noise alone": { active: 0 },
  "10 strong": { active: 10 },
  "10 strong, correlated": { active: 10, shared: 0.9 },
};

export const races = [
  fitRace({
    title: "backward",
    rows: 5000,
    columns: (rows) => columnsOf(rows, { active: 10 }),
    formula: "y ~ .",
    question: backward,
  }),
  ...Object.entries(kinds).map(([name, kind]) =>
    fitRace({
      title: `subsets, ${name}`,
      rows: 1000,
      columns: (rows) => columnsOf(rows, kind),
      formula: "y ~ .",
      question: subsets,
      rFit: "regsubsets(y ~ ., d, nvmax = 30)",
      r: { packages: ["leaps"] },
    }),
  ),
];
