// Turns a table of methods and their queries into races, at each size.
import { fitRace } from "./fit-race.js";

export const usualFormula = (response) => `${response} ~ x1 + x2 + x3 + gappy + group`;
export const estimates = ({ coefficients }) => coefficients.map(({ estimate }) => estimate);
export const within = (relative, reason) => ({ relative, reason });
export const stopsEarly = (relative) => within(relative, "R stops iterating early");
/** For work that R does not offer, or would take minutes over. */
export const alone = (ask) => ({ ours: (model, table) => (ask(model, table) ? [] : [Number.NaN]) });

/** Only the columns that are named, so that none counts towards the memory for nothing. */
function named(columns, ...texts) {
  const words = JSON.stringify(texts).match(/[\w.]+/g);
  if (words.includes(".")) return columns;
  return Object.fromEntries(Object.entries(columns).filter(([name]) => words.includes(name)));
}

/**
 * `table` has the fields of `fitRace` by title, over those of `shared`. Each race runs at all its
 * `sizes`, and in R up to `mostRowsInR`, with `packages` and `setup`. An `rFit` may be a function
 * of the formula, and `targets` holds a target for some of the sizes.
 */
export function methodRaces(shared, table) {
  return Object.entries(table).flatMap(([title, own]) => {
    const {
      sizes = [100, 10_000, 1_000_000],
      mostRowsInR = Infinity,
      // webR is slower than native R at everything, so the largest sizes are left to that.
      mostRowsInWebR = 10_000,
      targets = {},
      ...all
    } = { ...shared, ...own };
    const { packages, setup, columns, rFit, ...race } = all;
    const enginesAt = (rows) => (rows > mostRowsInWebR ? ["native R"] : ["webR", "native R"]);
    return sizes.map((rows) =>
      fitRace({
        ...{ title, rows, pooled: true, target: targets[rows] },
        ...race,
        columns: () => named(columns(rows), race.formula, race.options),
        rFit: typeof rFit === "function" ? rFit(race.formula) : rFit,
        r: { packages, setup, engines: rows > mostRowsInR ? [] : enginesAt(rows) },
      }),
    );
  });
}
