import fc from "fast-check";
import { fit, makeTable, readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";

const type = (column, rows, texts) => ({ action: "setCells", column, rows, texts });
const valuesOf = (table, column) => Array.from(table.values(column));
const kindOf = (table, column) => table.columns.find(({ name }) => name === column).kind;
const levelsOf = (table, column) => table.distribution({ column }).levels;
const refusal = (kind, message = /./) =>
  expect.objectContaining({ kind, message: expect.stringMatching(message) });
const usedRows = (table) => Array.from(table.points({ columns: [] }).row);

const blank = async (count) => (await makeTable({ x: [] })).edited([{ action: "addRows", count }]);

describe("typing", () => {
  test("numbers are read as people write them, and the original is untouched", async () => {
    const table = await blank(7);
    const texts = [" 1.5 ", "−2", "1,5", "1,500", "1e+21", "NA", "0.30000000000000004"];
    const typed = table.edited([type("x", [1, 2, 3, 4, 5, 6, 7], texts)]);
    expect(valuesOf(typed, "x")).toEqual([1.5, -2, 1.5, 1500, 1e21, Number.NaN, 0.1 + 0.2]);
    expect(valuesOf(table, "x")).toEqual(Array(7).fill(Number.NaN));
  });

  test("every double comes back from its own text", async () => {
    const numbers = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), {
      seed: 3,
      numRuns: 300,
    });
    const rows = numbers.map((_, i) => i + 1);
    const typed = (await blank(300)).edited([type("x", rows, numbers.map(String))]);
    expect(valuesOf(typed, "x")).toEqual(numbers.map((x) => Number(String(x))));
  });

  test.each([
    ["12", "number", 12],
    ["2024-03-09", "date", "2024-03-09"],
    [" red ", "category", "red"],
    ["=1+1", "category", "=1+1"],
    ["<b>x</b>", "category", "<b>x</b>"],
  ])("an empty column takes its kind from %s", async (text, kind, value) => {
    const table = (await blank(2)).edited([type("x", [1], [text])]);
    expect([kindOf(table, "x"), table.values("x")[0]]).toEqual([kind, value]);
  });

  test("correcting a slip in the only cell makes the column numeric again", async () => {
    const table = (await blank(2)).edited([type("x", [1], ["1o"]), type("x", [1], ["10"])]);
    expect(valuesOf(table, "x")).toEqual([10, Number.NaN]);
  });

  test("a column that was made a category stays one, with its numbers in order", async () => {
    const table = (await blank(3)).edited([
      { action: "setKind", column: "x", kind: "category" },
      type("x", [1], ["7"]),
      type("x", [1], ["10"]),
      type("x", [2, 3], ["9", "100"]),
    ]);
    expect(levelsOf(table, "x")).toEqual(["9", "10", "100"]);
  });

  test("text among numbers is refused with its row, even if a row is named twice", async () => {
    const table = await makeTable({ x: [1, 2] });
    expect(() => table.edited([type("x", [2], ["two"])])).toThrow(
      refusal("badCell", /“two” in row 2/),
    );
    expect(() => table.edited([type("x", [2, 2], ["a", "b"])])).toThrow(refusal("badCell"));
  });

  test("a date that could be two days is refused", async () => {
    const table = await readTable("day,y\n2024-01-05,1\n2024-01-06,2\n");
    expect(() => table.edited([type("day", [1], ["03/04/2024"])])).toThrow(
      refusal("badCell", /date/),
    );
    expect(table.edited([type("day", [1], ["25/12/2024"])]).values("day")[0]).toBe("2024-12-25");
  });

  test("a level goes with its last row, and TRUE and FALSE stay logical", async () => {
    const table = await makeTable({ g: ["b", "a", "b"], on: [true, false, true] });
    const typed = table.edited([type("g", [2], ["c"]), type("on", [2], ["TRUE"])]);
    expect(levelsOf(typed, "g")).toEqual(["b", "c"]);
    expect(usedRows(typed.arranged({ filter: "on" }))).toEqual([1, 2, 3]);
  });

  test.each([
    [type("x", [0], ["1"]), "invalidOption"],
    [type("x", [3], ["1"]), "invalidOption"],
    [type("x", [1, 2], ["1"]), "invalidOption"],
    [type("z", [1], ["1"]), "unknownColumn"],
    [{ action: "addColumn", column: "x" }, "duplicateColumn"],
    [{ action: "renameColumn", column: "x", name: "" }, "badName"],
  ])("%j is refused", async (edit, kind) => {
    const table = await blank(2);
    expect(() => table.edited([edit])).toThrow(refusal(kind));
  });

  test("rows and columns cannot be added past the limits", async () => {
    const wide = await makeTable(
      Object.fromEntries(Array.from({ length: 2000 }, (_, j) => [`v${j}`, [1]])),
    );
    expect(() => wide.edited([{ action: "addRows", count: 10_000_000 }])).toThrow(
      /10(,000,000| million)/,
    );
    expect(() => wide.edited([{ action: "addColumn", column: "z" }])).toThrow(/2,000/);
    expect(() => wide.arranged({ computed: [{ name: "z", expression: "v1" }] })).toThrow(/2,000/);
  });

  test("the outlier keeps its number past a missing value", async () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8];
    const table = (await blank(8)).edited([
      { action: "addColumn", column: "y" },
      type("x", rows, rows.map(String)),
      type("y", rows, ["1", "", "3", "4", "20", "6", "7", "8"]),
    ]);
    const { row, residual, cooksDistance } = (await fit(table, "y ~ x")).rows();
    expect(residual[row.indexOf(5)]).toBeCloseTo(12.84836, 5);
    expect(cooksDistance[row.indexOf(5)]).toBeCloseTo(0.41866, 6);
  });
});

describe("arranging", () => {
  const data = {
    x: [1, 2, 3, 4, null, 20],
    g: ["a", "b", "c", "a", "b", "c"],
    y: [1, 4, 9, 3, 6, 11],
  };

  test("computed columns build on one another, and a mean leaves out only deleted rows", async () => {
    const computed = [
      { name: "twice y", expression: "2 * y" },
      { name: "centred", expression: "`twice y` - mean(`twice y`)" },
    ];
    const table = (await makeTable(data)).arranged({ computed, deleted: [6], excluded: [1] });
    for (const [i, y] of data.y.entries())
      expect(table.values("centred")[i]).toBeCloseTo(2 * y - 9.2, 12);
  });

  test("a filter keeps the rows where it is true, not those where it is missing", async () => {
    const table = await makeTable(data);
    expect(usedRows(table.arranged({ filter: "x > 1", excluded: [3] }))).toEqual([2, 4, 6]);
    expect(usedRows(table.arranged({ filter: 'g == "b" | x > 10' }))).toEqual([2, 5, 6]);
    expect(usedRows(table.arranged({ filter: "x > 100" }))).toEqual([]);
  });

  test("a faulty filter is refused with its place", async () => {
    const table = await makeTable(data);
    const at = expect.objectContaining({ kind: "unknownColumn", span: { start: 8, end: 10 } });
    expect(() => table.arranged({ filter: "y > 1 & xx < 3" })).toThrow(at);
    expect(() => table.arranged({ filter: "x + 1" })).toThrow(refusal("notLogical"));
    expect(() => table.arranged({ excluded: [7] })).toThrow(refusal("invalidOption", /row 7/));
  });

  test("the intercept is the mean at the reference level", async () => {
    const table = (await makeTable(data)).arranged({ references: [{ column: "g", level: "c" }] });
    expect(valuesOf(table, "g")).toEqual(data.g);
    const { coefficients } = await fit(table, "y ~ g");
    expect(coefficients.map(({ term }) => term)).toEqual(["(Intercept)", "ga", "gb"]);
    for (const [k, expected] of [10, -8, -5].entries())
      expect(coefficients[k].estimate).toBeCloseTo(expected, 12);
  });

  test.each([
    ["y ~ x + I(x^2) + x2", "x", "a b", "y ~ `a b` + I(`a b`^2) + x2"],
    ["log ~ log(log)", "log", "z", "z ~ log(z)"],
    ['`é ü` == "é ü" & `é ü` != "x"', "é ü", "g", 'g == "é ü" & g != "x"'],
    ["y ~ poly(raw, 2, raw = TRUE)", "raw", "r", "y ~ poly(r, 2, raw = TRUE)"],
    ["", "x", "z", ""],
  ])("renaming in %s changes only the column", async (text, column, name, expected) => {
    expect((await makeTable(data)).renamedIn({ text, column, name })).toBe(expected);
  });
});

test("random edits match a plain model of the table", async () => {
  const source = await makeTable({ a: [1, 2, 3], g: ["u", "v", "u"] });
  const names = fc.constantFrom("a", "b", "g", "__proto__", "<b>x</b>", "$a_1$", "=1+1");
  const step = fc.record({
    action: fc.constantFrom(
      "setCells",
      "setCells",
      "addRows",
      "addColumn",
      "removeColumn",
      "renameColumn",
    ),
    pick: fc.nat(),
    name: names,
    cells: fc.array(fc.tuple(fc.nat(), fc.option(fc.integer({ min: -99, max: 99 }))), {
      maxLength: 4,
    }),
  });
  const property = fc.property(
    fc.array(step, { maxLength: 25 }),
    fc.array(fc.nat()),
    (steps, aside) => {
      let rowCount = 3;
      const columns = [
        { name: "a", values: [1, 2, 3], missing: Number.NaN },
        { name: "g", values: ["u", "v", "u"], missing: null },
      ];
      const edits = [];
      for (const { action, pick, name, cells } of steps) {
        const column = columns[pick % columns.length];
        const isFree = columns.every((other) => other.name !== name);
        if (action === "addRows") {
          rowCount += pick % 3;
          for (const { values, missing } of columns) values.push(...Array(pick % 3).fill(missing));
          edits.push({ action, count: pick % 3 });
        } else if (action === "addColumn" && isFree) {
          columns.push({ name, values: Array(rowCount).fill(Number.NaN), missing: Number.NaN });
          edits.push({ action, column: name });
        } else if (action === "removeColumn" && column) {
          columns.splice(columns.indexOf(column), 1);
          edits.push({ action, column: column.name });
        } else if (action === "renameColumn" && column && isFree) {
          edits.push({ action, column: column.name, name });
          column.name = name;
        } else if (action === "setCells" && column) {
          const rows = cells.map(([row]) => (row % rowCount) + 1);
          const values = cells.map(([, n]) =>
            n === null ? null : column.missing === null ? `level ${n % 4}` : n / 4,
          );
          for (const [i, row] of rows.entries())
            column.values[row - 1] = values[i] ?? column.missing;
          edits.push(
            type(
              column.name,
              rows,
              values.map((value) => String(value ?? "")),
            ),
          );
        }
      }
      const excluded = aside.map((row) => (row % rowCount) + 1);
      const half = edits.length >> 1;
      const table = source
        .edited(edits.slice(0, half))
        .edited(edits.slice(half))
        .arranged({ excluded });
      const rows = Array.from({ length: rowCount }, (_, i) => i + 1);
      expect(table.rowCount).toBe(rowCount);
      expect(table.columns.map(({ name }) => [name, valuesOf(table, name)])).toEqual(
        columns.map(({ name, values }) => [name, values]),
      );
      expect(table.cells({ rows, columns: [] }).used).toEqual(
        rows.map((row) => !excluded.includes(row)),
      );
      expect(table.distributions.map(({ missing }) => missing)).toEqual(
        columns.map(
          ({ values, missing }) =>
            rows.filter((row) => !excluded.includes(row) && Object.is(values[row - 1], missing))
              .length,
        ),
      );
    },
  );
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test("a missing value is not %in% a list, as in R", async () => {
  const table = await makeTable({ group: ["a", null, "b", "c"], x: [1, 2, null, 4] });
  expect(usedRows(table.arranged({ filter: '!(group %in% c("a", "b"))' }))).toEqual([2, 4]);
  expect(usedRows(table.arranged({ filter: "!(x %in% c(1, 2))" }))).toEqual([3, 4]);
  expect(usedRows(table.arranged({ filter: "x %in% 2" }))).toEqual([2]);
});
