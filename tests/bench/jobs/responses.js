// Least squares of several responses.
import { mixedColumns } from "../data.js";
import { methodRaces } from "../method-races.js";

export const races = methodRaces(
  { columns: mixedColumns, formula: "cbind(y, twin, w, x3) ~ x1 + x2 + gappy + group" },
  {
    "four responses": {
      question: {
        ours: ({ coefficients }) => coefficients.map(({ stdError }) => stdError),
        theirs: "sapply(coef(summary(model)), function(table) table[, 2])",
      },
    },
    MANOVA: {
      question: {
        ours: (model) =>
          model.anova().table.flatMap(({ test, value }) => (test === "pillai" ? value : [])),
        theirs: "anova(model)$Pillai[2:5]",
      },
    },
  },
);
