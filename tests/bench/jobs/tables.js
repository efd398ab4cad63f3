// Making, summarising and changing a table of ten mixed columns, against base R's data frames.
import { mixedColumns } from "../data.js";
import { makeTable } from "../product.js";
import { rSides } from "../r-peers.js";
import { sideOf } from "../race.js";

const sizes = [100, 10_000, 1_000_000];
const numeric = ["y", "x1", "x2", "x3", "gappy"];
const changed = (table, read = () => []) => {
  const answer = read(table);
  table.dispose();
  return answer;
};
const edit = (change) => (table) => changed(table.edited([change]));

/** Ours, and R's code for the same numbers. */
const tasks = {
  describe: [
    (t) => t.describe({ columns: numeric }).covariance.flat(),
    `cov(d[c(${numeric.map((name) => `"${name}"`)})], use = "complete.obs")`,
  ],
  "summarize, meanTest and correlation": [
    (t) => [
      t.summarize({ column: "x2" }).median,
      t.meanTest({ column: "x2" }).statistic,
      t.correlation({ columns: ["y", "gappy"] }).statistic,
    ],
    "c(summary(d$x2)[3], t.test(d$x2)$statistic, cor.test(d$y, d$gappy)$statistic)",
  ],
  "a filter and a computed column": [
    (t) =>
      changed(
        t.arranged({
          computed: [{ name: "z", expression: "log(x2) + x1^2 / x3" }],
          filter: 'z > 0 & group != "g0001"',
        }),
        ({ usedCount }) => [usedCount],
      ),
    `z <- with(d, log(x2) + x1^2 / x3); length(which(z > 0 & d$group != "g0001"))`,
  ],
  distributions: [(t) => void t.distributions],
  counts: [(t) => void t.counts({ columns: ["group", "site"] })],
  "cells, points, outline and proposal": [
    (t) => {
      t.cells({ rows: [1, 2, 3], columns: numeric });
      t.points({ columns: numeric, most: 5000 });
      t.outline("y ~ . ^ 2");
      t.proposal("y ~ .");
    },
  ],
  "values and snapshot": [(t) => void [t.values("site"), t.snapshot]],
  "exclude a row, and choose a reference": [
    (t) => changed(t.arranged({ excluded: [3], references: [{ column: "site", level: "g0002" }] })),
  ],
  "edit a cell": [edit({ action: "setCells", column: "site", rows: [3], texts: ["new"] })],
  "add a row": [edit({ action: "addRows" })],
  "numbers to a category": [edit({ action: "setKind", column: "time", kind: "category" })],
};

function taskRace(title, rows, [ours, theirs]) {
  async function sides() {
    const columns = mixedColumns(rows);
    const table = await makeTable(columns);
    const peers = theirs
      ? rSides(columns, theirs, rows > 10_000 ? { engines: ["native R"] } : {})
      : [];
    return [sideOf("product", () => ours(table)), ...peers];
  }
  return { title, rows, sides };
}

const shapes = {
  columns: (columns) => columns,
  "row objects": ({ y, x1, site }) =>
    Array.from(y, (_, i) => ({ y: y[i], x1: x1[i], site: site[i] })),
};

function makingRace(title, rows, shaped) {
  function sides() {
    const data = shaped(mixedColumns(rows));
    return [sideOf("product", async () => changed(await makeTable(data)))];
  }
  return { title: `makeTable from ${title}`, rows, sides };
}

const racesOf = (cases, raceOf) =>
  Object.entries(cases).flatMap(([title, one]) => sizes.map((rows) => raceOf(title, rows, one)));

export const races = [...racesOf(shapes, makingRace), ...racesOf(tasks, taskRace)];
