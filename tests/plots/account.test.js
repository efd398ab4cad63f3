import { expect, test } from "vitest";
import { accountOf } from "../../web/export/plot-account";
import { dataTablesOf, tablesOf } from "../../web/export/plot-tables";
import { courseOf } from "../../web/plots/course";

const rows = Int32Array.of(4, 7, 9);
const points = { mark: "points", x: [1, 2, 3], y: [5, 1, 9], rows };
const plotOf = (layers, rest) => ({
  summary: "",
  x: { title: "x" },
  y: { title: "y" },
  layers,
  ...rest,
});
const cellsOf = ({ count, rowAt }) => Array.from({ length: count }, (_, i) => rowAt(i));

test.each([
  [[1, 2, 3], "rises"],
  [[3, Number.NaN, 1], "falls"],
  [[2, 2, 2], "is level"],
  [[9, 4, 0, 4, 8], "falls, then rises"],
  [[0, 5, 4.9, 10], "rises"],
  [[0, 1, 0, 1, 0], "rises and falls several times"],
])("the course of %j: it %s", (heights, course) => expect(courseOf(heights)).toBe(course));

test("an account gives ranges, extreme rows and directions, and can do without numbers", () => {
  const plot = plotOf([points, { mark: "line", x: [1, 3], y: [3, 7] }]);
  expect(accountOf(plot).join(" ")).toBe(
    "Across, x runs from 1 to 3. Upwards, y runs from 1 to 9. Row 9 is the highest, and row 7 the lowest. The line rises from 3 to 7.",
  );
  expect(accountOf(plot, { hasNumbers: false })).toEqual(["The line rises."]);
});

test("a table has levels, days and true heights, and not the places that they are drawn at", () => {
  const spread = { ...points, x: [0.2, 0.9, -0.3], y: [0.02, 0.99, 1.01], unspread: [0, 1, 1] };
  const x = { title: "group", scale: "category", levels: ["a", "b"] };
  expect(cellsOf(tablesOf(plotOf([spread], { x }))[0])).toEqual([
    ["4", "a", 0],
    ["7", "b", 1],
    ["9", "a", 1],
  ]);
  const line = { mark: "line", x: [0, Number.NaN, 366], y: [1, Number.NaN, 2] };
  expect(cellsOf(tablesOf(plotOf([line], { x: { title: "day", scale: "date" } }))[0])).toEqual([
    ["1970-01-01", 1],
    ["1971-01-02", 2],
  ]);
});

test("without numbers, only the data itself is tabled", () => {
  const headings = (plot) => dataTablesOf(plot).map((table) => table.headings);
  const fitted = { ...points, fitted: [3, 5, 7] };
  expect(headings(plotOf([fitted], { withoutFit: "" }))).toEqual([["Row", "x", "y"]]);
  expect(headings(plotOf([fitted]))).toEqual([]);
  expect(
    headings(plotOf([{ ...points, adjusted: "Partial residual" }], { withoutFit: "" })),
  ).toEqual([]);
});
