// Random tables, written in random dialects, are read back as they were.
import fc from "fast-check";
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";

const runs = { seed: 20_240_309, numRuns: 300 };

const labels = [
  "north",
  "São Paulo",
  "Zürich",
  "Lee, Ann",
  'the "best"',
  "a;b",
  "two\nlines",
  "x|y",
  "<b>",
];
const names = [
  "y",
  "Sales ($)",
  "wt",
  "Temp. °C",
  "City, branch",
  "__proto__",
  "x1",
  "date of visit",
];

const cellsOf = {
  number: fc.integer({ min: -99_999_999, max: 99_999_999 }).map((cents) => cents / 100),
  date: fc
    .integer({ min: 0, max: 30_000 })
    .map((day) => new Date(day * 864e5).toISOString().slice(0, 10)),
  category: fc.constantFrom(...labels),
};

/** The first column is never missing, so no row is blank. The last two rows settle the kinds. */
const tables = fc
  .record({
    kinds: fc.array(fc.constantFrom("number", "date", "category"), { minLength: 1, maxLength: 5 }),
    header: fc.shuffledSubarray(names, { minLength: 6 }),
  })
  .chain(({ kinds: others, header }) => {
    const kinds = ["number", ...others];
    const row = fc.tuple(...kinds.map((kind, j) => (j ? fc.option(cellsOf[kind]) : cellsOf[kind])));
    const sure = kinds.map(
      (kind) => ({ number: 0.25, date: "2024-01-31", category: "north" })[kind],
    );
    return fc.array(row, { minLength: 1, maxLength: 15 }).map((rows) => ({
      kinds,
      header: header.slice(0, kinds.length),
      rows: [...rows, sure, sure],
    }));
  });

const dialects = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|"),
  marks: fc.constantFrom([".", ""], [".", ","], [",", ""], [",", "."], [",", "\u202f"]),
  minus: fc.constantFrom("-", "−"),
  date: fc.constantFrom("$1-$2-$3", "$3/$2/$1", "$2/$3/$1", "$3.$2.$1", "$1/$2/$3"),
  missing: fc.constantFrom("", "NA", "#N/A"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  quoteAll: fc.boolean(),
  trailingSeparator: fc.boolean(),
  blankLines: fc.boolean(),
  title: fc.boolean(),
  footnote: fc.boolean(),
  encoding: fc.constantFrom("utf8", "utf16le"),
});

function written({ kinds, header, rows }, dialect) {
  const { separator, marks, lineEnd } = dialect;
  const cellText = (cell, j) => {
    if (cell === null) return dialect.missing;
    if (kinds[j] === "date") return cell.replace(/(.+)-(.+)-(.+)/, dialect.date);
    if (kinds[j] === "category") return cell;
    const marked = { ".": marks[0], ",": marks[1], "-": dialect.minus };
    return cell.toLocaleString("en-US").replace(/[.,-]/g, (mark) => marked[mark]);
  };
  const quoted = (text) =>
    dialect.quoteAll || text.includes(separator) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  const lineOf = (cells) =>
    cells.map(quoted).join(separator) + (dialect.trailingSeparator ? separator : "");
  const lines = [
    ...(dialect.title ? ["Table 3. Results by city"] : []),
    lineOf(header),
    ...rows.map((row) => lineOf(row.map(cellText))),
    ...(dialect.footnote ? ["Source: made up"] : []),
  ];
  const text = lines.join(dialect.blankLines ? lineEnd + lineEnd : lineEnd);
  return Buffer.from(dialect.encoding === "utf8" ? text : `\ufeff${text}`, dialect.encoding);
}

function expectSame(table, { kinds, header, rows }) {
  expect(table.columns).toEqual(header.map((name, j) => ({ name, kind: kinds[j] })));
  header.forEach((name, j) => {
    const values = Array.from(table.values(name), (value) => (Number.isNaN(value) ? null : value));
    expect(values).toEqual(rows.map((row) => row[j]));
  });
}

test("a table in any delimited dialect is read back, with only its title and note told", () =>
  fc.assert(
    fc.asyncProperty(tables, dialects, async (original, dialect) => {
      const table = await readTable(written(original, dialect));
      expectSame(table, original);
      expect(table.settings.separator).toBe(dialect.separator);
      expect(table.notices.map(({ kind }) => kind)).toEqual([
        ...(dialect.title ? ["skippedAbove"] : []),
        ...(dialect.footnote ? ["skippedBelow"] : []),
      ]);
      table.dispose();
    }),
    runs,
  ));

test("a table lined up with spaces is read back", () =>
  fc.assert(
    fc.asyncProperty(
      tables,
      fc.boolean(),
      fc.constantFrom("NA", "."),
      async (any, right, missing) => {
        const plain = (cell) => (typeof cell === "string" ? cell.replace(/["\n;|,]/g, "") : cell);
        const original = {
          ...any,
          header: any.header.map(plain),
          rows: any.rows.map((row) => row.map(plain)),
        };
        const lines = [original.header, ...original.rows].map((row) =>
          row.map((cell) => String(cell ?? missing)),
        );
        const widths = lines[0].map((_, j) => Math.max(...lines.map((line) => line[j].length)));
        const padded = (cell, j) => (right ? cell.padStart(widths[j]) : cell.padEnd(widths[j]));
        const table = await readTable(lines.map((line) => line.map(padded).join("  ")).join("\n"));
        expectSame(table, original);
        expect(table.notices).toEqual([]);
      },
    ),
    runs,
  ));

test("a table as JSON records is read back", () =>
  fc.assert(
    fc.asyncProperty(tables, async (original) => {
      const records = original.rows.map((row) =>
        Object.fromEntries(row.map((cell, j) => [original.header[j], cell])),
      );
      expectSame(await readTable(JSON.stringify(records, null, 2)), original);
    }),
    runs,
  ));

test("every finite double is read back to its last bit", async () => {
  const numbers = fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), {
    ...runs,
    numRuns: 3000,
  });
  const table = await readTable(`x,y\n${numbers.map((number) => `1,${number}`).join("\n")}`);
  expect(Array.from(table.values("y"))).toEqual(numbers.map((number) => number + 0));
});

test("deep in a long file, short cells are read as JavaScript reads them, or are missing", async () => {
  const decimals = fc.stringMatching(/^-?\d{0,9}\.?\d{0,9}$/);
  const slips = fc.stringMatching(/^[-\d./:é]{0,5}[\d.]$/);
  const cells = fc.sample(fc.oneof(decimals, decimals, slips), { ...runs, numRuns: 20_000 });
  const text = `x,y\n${"1.5,1\n".repeat(1000)}${cells.map((cell) => `1.5,${cell}`).join("\n")}`;
  const table = await readTable(text, { kinds: { y: "number" }, decimal: "." });
  expect(Array.from(table.values("y").slice(1000))).toEqual(
    cells.map((cell) => Number(cell || "-")),
  );
});

test("any text gives a table or a refusal that names its cause", () => {
  const pieces = fc.constantFrom(...',;\t "\n\r|.-()[]{}:x1é#', "NA", "Total", "12", "2024-01-05");
  return fc.assert(
    fc.asyncProperty(fc.string({ unit: pieces, maxLength: 60, size: "max" }), async (text) => {
      const outcome = await readTable(text).catch((error) => error);
      if (outcome instanceof Error) {
        expect(outcome.name).toBe("Refusal");
        expect(outcome.kind).not.toMatch(/internal|outOfMemory|duplicateColumn|invalidOption/);
      } else {
        expect(outcome.rowCount).toBeGreaterThan(0);
      }
    }),
    { ...runs, numRuns: 2000 },
  );
});
