// Stepwise selection against step(), and best subsets against leaps. Each side starts from the rows.
import { normalColumns } from "../data.js";
import { methodRaces } from "../method-races.js";

/** Only the first `active` of `count` predictors matter. With `shared`, each follows the last. */
const columnsOf =
  ({ count = 30, active, shared = 0 }) =>
  (rows) => {
    const { y, ...predictors } = normalColumns(rows, count);
    const all = Object.values(predictors);
    for (let i = 0; i < rows; i++) {
      for (const x of all) y[i] -= x[i];
      for (let k = 1; k < all.length; k++) {
        all[k][i] = shared * all[k - 1][i] + Math.sqrt(1 - shared ** 2) * all[k][i];
      }
      for (let k = 0; k < active; k++) y[i] += all[k][i];
    }
    return { y, ...predictors };
  };

const subsets = (kind, sizes = [1000]) => ({
  columns: columnsOf(kind),
  packages: ["leaps"],
  rFit: "regsubsets(y ~ ., d, nvmax = 50)",
  question: {
    ours: (model) => model.bestSubsets.table.map(({ rss }) => rss),
    theirs: "model$ress[-1, 1]",
  },
  sizes,
});

function refusal(model) {
  try {
    model.bestSubsetsBy({});
  } catch ({ kind }) {
    if (kind === "limit") return [];
  }
  throw new Error("The search was not refused.");
}

export const races = methodRaces(
  { formula: "y ~ .", mostRowsInR: 10_000 },
  {
    "backward, 30 terms": {
      columns: columnsOf({ active: 10 }),
      question: {
        ours: (model) => [model.stepwise({ direction: "backward" }).final.rss],
        theirs: 'deviance(step(model, direction = "backward", trace = 0))',
      },
    },
    "both ways, 200 terms": {
      columns: columnsOf({ count: 200, active: 60 }),
      question: { ours: (model) => [model.stepwise().final.rss] },
      sizes: [10_000],
    },
    "subsets of 30, noise alone": subsets({ active: 0 }),
    "subsets of 30, 10 strong": subsets({ active: 10 }, [100, 10_000]),
    "subsets of 30, correlated": subsets({ active: 10, shared: 0.9 }),
    "subsets of 30, all equal": { ...subsets({ active: 30 }, [10_000]), mostRowsInR: 0 },
    "subsets of 40, all equal, refused": {
      ...subsets({ count: 40, active: 40 }),
      question: { ours: refusal },
    },
  },
);
