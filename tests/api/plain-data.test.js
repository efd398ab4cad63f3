import { makeTable } from "regression-explorer";
import { expect, test } from "vitest";

test("each JavaScript type makes its kind of column", async () => {
  const table = await makeTable({
    x: new Float32Array([1, 2, Number.NaN]),
    n: [1n, null, 3],
    group: ["b", "", "b"],
    name: ["Ann", "Bo", "Cy"],
    flag: [true, undefined, false],
    day: [new Date("2024-02-29"), null, new Date("2024-03-01T06:30:00Z")],
  });
  expect(table.columns.map(({ kind }) => kind)).toEqual(
    "number number category label category date".split(" "),
  );
  expect([...table.values("n")]).toEqual([1, Number.NaN, 3]);
  expect(table.values("group")).toEqual(["b", null, "b"]);
  expect(table.values("flag")).toEqual(["TRUE", null, "FALSE"]);
  expect(table.values("day")).toEqual(["2024-02-29", null, "2024-03-01T06:30:00"]);
});

test("rows may lack keys, and inherit none", async () => {
  const table = await makeTable(JSON.parse('[{"a":1},{"constructor":2,"__proto__":3}]'));
  expect(table.columns.map(({ name }) => name)).toEqual(["a", "constructor", "__proto__"]);
  expect([...table.values("constructor")]).toEqual([Number.NaN, 2]);
});

test.each([
  [{ x: [1, "2"] }, /“x” has a number in row 1 but text in row 2/],
  [{ x: [1, 2], y: [1] }, /“y” has 1 value, but “x” has 2/],
  [{ x: 3 }, /an array for each column/],
  [[[1, 2]], /an object for each row/],
  [{ x: { length: 10_000_001 } }, /10,000,000 rows/],
])("bad data is refused with its cause: %j", async (data, message) => {
  await expect(makeTable(data)).rejects.toThrow(message);
});
