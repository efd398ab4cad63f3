import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { firstFormula } from "../../web/document/first-model";

const measures = [3.1, 4.7, 1.2, 9.4, 5.5, 7.3];
const cellsFor = {
  count: (i) => i + 1,
  code: (i) => [1042, 2210, 1877, 3001, 1503, 2960][i],
  year: (i) => 2015 + i,
  group: (i) => "ab"[i % 2],
  name: (i) => `name ${"uvwxyz"[i]}`,
  date: (i) => `2024-01-1${i}`,
  flag: (i) => i % 2,
  same: () => 7,
};

/** Each column is "name" for a measurement, or "name:sort". */
async function formulaFor(layout) {
  const columns = layout.split(",").map((column) => column.split(":"));
  const rows = measures.map((_, i) =>
    columns.map(([, sort], k) => cellsFor[sort]?.(i) ?? measures[(i + k) % 6] + k).join(","),
  );
  const table = await readTable([columns.map(([name]) => name).join(","), ...rows].join("\n"));
  const { distributions, formulaNames } = table;
  return firstFormula(
    table.columns.map((column, k) => ({
      ...column,
      ...distributions[k],
      written: formulaNames[k],
    })),
  );
}

test.each([
  ["x:count,y", "y ~ x"],
  ["y,x,group:group", "y ~ x"],
  ["hours,score", "score ~ hours"],
  ["ID:code,height,weight", "weight ~ height"],
  ["height,weight,studentID:code", "weight ~ height"],
  ["n:count,height,weight", "weight ~ height"],
  [":count,height,weight", "weight ~ height"],
  ["name:name,Height (cm),Body mass", "`Body mass` ~ `Height (cm)`"],
  ["sales,year:year", "sales ~ year"],
  ["dose:count,effect", "effect ~ dose"],
  ["plant:count,treatment:group,yield", "yield ~ treatment"],
  ["day:date,price", "price ~ day"],
  ["age,income,smoker:flag,site:same", "income ~ age"],
  ["id:count,weight", "weight ~ 1"],
  ["name:name,team:group", ""],
])("%s opens on %s", async (layout, formula) => {
  expect(await formulaFor(layout)).toBe(formula);
});
