import { fit, makeTable } from "./product.js";
import { rSides } from "./r-peers.js";
import { sideOf } from "./race.js";

/** What `summary(lm())` gives: the estimates and their standard errors. */
export const coefficientTable = {
  ours: ({ coefficients }) =>
    ["estimate", "stdError"].flatMap((key) => coefficients.flatMap((row) => row[key] ?? [])),
  theirs: "coef(summary(model))[, 1:2]",
};

/**
 * A race to fit a table that is already in memory, and ask each side's `model` the same question.
 * `columns` makes the data from `rows`, and so may `options`. R fits by `rFit`, and is left out if
 * the question has no `theirs`. `r` holds the options of `rSides`, and the rest goes to the race.
 * A `refusal` is a kind that also ends the work, where the wait for it is what is timed.
 */
export function fitRace({ columns: columnsOf, formula, options, rFit, question, r, ...race }) {
  const { ours, theirs } = question ?? coefficientTable;
  async function sides() {
    const columns = columnsOf(race.rows);
    const table = await makeTable(columns);
    const chosen = typeof options === "function" ? options(race.rows) : options;
    const product = sideOf("product", async () => {
      const model = await fit(table, formula, chosen).catch((error) => {
        if (!race.refusal || error.kind !== race.refusal) throw error;
      });
      if (!model) return [];
      const answer = await ours(model, table);
      model.dispose();
      return answer;
    });
    const code = `model <- ${rFit ?? `lm(${formula}, d)`}; ${theirs}`;
    return [product, ...(theirs ? rSides(columns, code, r) : [])];
  }
  return { ...race, sides };
}
