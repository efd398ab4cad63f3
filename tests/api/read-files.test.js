// Options, workbooks, long files and limits.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { memoryUse, readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";

const input = (name) => readFileSync(new URL(`../inputs/${name}`, import.meta.url));
const refusalOf = (source, options) => readTable(source, options).catch((error) => error);
const kindsOf = (table) => table.notices.map(({ kind }) => kind);
const linesOf = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

/** A workbook of one sheet, from the XML of its rows. */
function workbookOf(rows) {
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${relation}"><sheets><sheet name="Only" sheetId="1" r:id="one"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="one" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
}

function sheetRow(number, cells) {
  const xml = cells.map((cell, j) => {
    const place = `r="${"ABC"[j]}${number}"`;
    return typeof cell === "number"
      ? `<c ${place}><v>${cell}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join("")}</row>`;
}

describe("options", () => {
  test("the settings say how the file was read, and give the same table again", async () => {
    const bytes = input("semicolon-decimal-comma.csv");
    const table = await readTable(bytes);
    const settled = {
      separator: ";",
      decimal: ",",
      header: 1,
      transpose: false,
      encoding: "utf-8",
    };
    expect(table.settings).toEqual({ ...settled, sheet: null, sheets: [] });
    expect((await readTable(bytes, settled)).values("y")).toEqual(table.values("y"));
  });

  test("kinds force columns", async () => {
    const kinds = { zip: "label", cyl: "category", year: "date", g: "number" };
    const table = await readTable("zip,cyl,year,g\n08123,10,1998,a\n00501,2,2001,3", { kinds });
    expect(table.columns).toEqual(Object.entries(kinds).map(([name, kind]) => ({ name, kind })));
    expect(table.values("zip")).toEqual(["08123", "00501"]);
    expect(table.values("year")).toEqual(["1998-01-01", "2001-01-01"]);
    expect(Array.from(table.values("g"))).toEqual([Number.NaN, 3]);
  });

  test("an answer about one column's kind keeps the kinds already given", async () => {
    const table = await readTable("a,b\n1,1\n2,2\n3+,3\n3+,4", { kinds: { b: "label" } });
    expect(table.notices[0].choices[0].options).toEqual({ kinds: { a: "number", b: "label" } });
  });

  test("an encoding can be named", async () => {
    const bytes = Uint8Array.of(0xc4, 0xe0, 0x0a, 0x31);
    expect((await readTable(bytes.buffer, { encoding: "windows-1251" })).columns[0].name).toBe(
      "Да",
    );
  });

  test.each([
    [{ seperator: ";" }, "invalidOption", "Did you mean “separator”?"],
    [{ separator: "::" }, "invalidOption", "one character"],
    [{ decimal: ";" }, "invalidOption", "decimal"],
    [{ header: 99 }, "invalidOption", "line 99"],
    [{ kinds: { y: "text" } }, "invalidOption", "category"],
    [{ kinds: { z: "number" } }, "unknownColumn", "“z”"],
    [{ encoding: "klingon" }, "encoding", "klingon"],
  ])("%j is refused", async (options, kind, words) => {
    const refusal = await refusalOf(input("plain.csv"), options);
    expect(refusal).toMatchObject({ kind, message: expect.stringContaining(words) });
  });
});

test.each([
  ["a quote that a later row's quote seems to close", 'g,y\n"a,1\n"b",2', "unclosedQuote"],
  ["blank lines alone", " \n,,\n", "emptyFile"],
  ["broken JSON", '[{"x": 1},', "invalidJson"],
  ["JSON of another shape", '{"x": 1}', "jsonNotTable"],
  ["a web page", strToU8("<!DOCTYPE html><html>"), "unsupportedFormat"],
  ["a ZIP archive", zipSync({ "a.csv": strToU8("x\n1") }), "unsupportedFormat"],
  ["half a workbook", input("two-sheets.xlsx").subarray(0, 4000), "damagedWorkbook"],
  ["what is no file", { x: [1] }, "invalidData"],
])("%s is refused", async (_, source, kind) => {
  expect((await refusalOf(source)).kind).toBe(kind);
});

describe("a workbook", () => {
  test("gives the sheet that is asked for", async () => {
    const bytes = input("two-sheets.xlsx");
    const { sheets } = (await readTable(bytes)).settings;
    expect(sheets).toHaveLength(2);
    expect(kindsOf(await readTable(bytes, { sheet: "Data" }))).toEqual(["skippedAbove"]);
    expect((await readTable(bytes, { sheet: 2 })).settings.sheet).toBe(sheets[1]);
    expect((await refusalOf(bytes, { sheet: "Other" })).kind).toBe("unknownSheet");
  });

  test("keeps its numbers and its row numbers, whatever its text looks like", async () => {
    const rows = [
      sheetRow(3, ["a", "b", "c"]),
      sheetRow(4, [1.234, "2,5", "x;\ny"]),
      sheetRow(6, [845, "3,5", "z"]),
      sheetRow(7, ["1O", "4", "z"]),
    ];
    const table = await readTable(workbookOf(rows.join("")));
    expect(Array.from(table.values("a"))).toEqual([1.234, 845, Number.NaN]);
    expect(Array.from(table.values("b"))).toEqual([2.5, 3.5, 4]);
    expect(table.values("c")[0]).toBe("x;\ny");
    expect(table.notices).toMatchObject([{ kind: "notANumber", lines: [7] }]);
  });

  test("of several megabytes is read", async () => {
    const rows = linesOf(30_000, (i) => sheetRow(i + 1, i ? [i, i / 8] : ["x", "y"]));
    expect((await readTable(workbookOf(rows))).values("y").at(-1)).toBe(29_999 / 8);
  });
});

describe("in a long file", () => {
  test("late rows settle what early rows leave open", async () => {
    const early = linesOf(3000, () => "1,500\t1/2/2024\t\t7");
    const table = await readTable(`a\tb\tc\td\n${early}\n2,25\t1/13/2024\tnorth\t7.5`);
    expect(table.notices).toEqual([]);
    expect([table.values("a")[0], table.values("b")[0]]).toEqual([1.5, "2024-01-02"]);
    expect([table.values("c").at(-1), table.values("d").at(-1)]).toEqual(["north", 7.5]);
  });

  test("a total and a note at the end are found", async () => {
    const table = await readTable(`x,y\n${linesOf(5000, () => "1,2")}\nTotal,10000\n\nSource: us`);
    expect(table.rowCount).toBe(5000);
    expect(table.notices).toMatchObject([{ lines: [5004] }, { kind: "totalRow", lines: [5002] }]);
  });

  test("many bad cells make few notices", async () => {
    const row = (i) =>
      Array(30)
        .fill(i % 10 === 9 ? `bad${i}` : i)
        .join();
    const table = await readTable(
      `${linesOf(30, (j) => `x${j}`).replaceAll("\n", ",")}\n${linesOf(5000, row)}`,
    );
    expect(table.values("x29").filter(Number.isNaN)).toHaveLength(500);
    expect(kindsOf(table)).toEqual([...Array(20).fill("notANumber"), "moreNotices"]);
  });

  test("progress rises to the number of bytes", async () => {
    const text = `x,g\n${"1.5,é\n".repeat(2e6)}`;
    const reports = [];
    (await readTable(text, {}, (done, total) => reports.push(done / total))).dispose();
    expect(reports.length).toBeGreaterThan(2);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBe(1);
  });

  test("nothing is left in memory after a table or a refusal", async () => {
    const text = `x,g\n${"1.5,a\n".repeat(1e5)}`;
    const before = (await memoryUse()).allocatedBytes;
    (await readTable(text)).dispose();
    expect((await refusalOf(`${text}2,"b`)).kind).toBe("unclosedQuote");
    expect((await memoryUse()).allocatedBytes).toBeLessThan(before + 10_000);
  });
});

describe("a limit is named within two seconds", () => {
  /** A part of 3 MB that states a size of 3 GB, which is as tightly as DEFLATE can pack. */
  function workbookOfGigabytes() {
    const bytes = Buffer.from(workbookOf(randomBytes(3e6).toString("base64")));
    bytes.writeUInt32LE(3e9, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  }

  test.each([
    ["bytes", () => new Uint8Array(400e6 + 1), "400 MB"],
    ["rows", () => Buffer.from(`x,y\n${"1,2\n".repeat(1e7 + 1)}`), "10,000,000 rows"],
    ["rows parted by spaces", () => `x y\n${"1 2\n".repeat(1e7 + 1)}`, "10,000,000 rows"],
    [
      "columns",
      () => `${"x,".repeat(2000)}x\n${`${"1,".repeat(2000)}1\n`.repeat(5000)}`,
      "2,000 columns",
    ],
    ["columns on one line", () => "1,".repeat(2e7), "2,000 columns"],
    ["columns parted by spaces", () => "1 ".repeat(2e7), "2,000 columns"],
    ["a workbook's size", workbookOfGigabytes, "400 MB"],
    [
      "a sheet's area",
      () => workbookOf('<row r="999999"><c r="XFD999999"><v>1</v></c></row>'),
      "400 MB",
    ],
  ])("%s", async (_, make, limit) => {
    const source = make();
    const start = process.cpuUsage();
    const refusal = await refusalOf(source);
    const { user, system } = process.cpuUsage(start);
    expect(refusal).toMatchObject({ kind: "limit", message: expect.stringContaining(limit) });
    expect((user + system) / 1e6).toBeLessThan(2);
  });

  test("and 2,000 columns are within it", async () => {
    const line = (cell) => Array.from({ length: 2000 }, (_, j) => cell(j)).join();
    const table = await readTable(
      [line((j) => `x${j}`), line((j) => j), line(() => 0.5)].join("\n"),
    );
    expect([table.columns.length, table.rowCount]).toEqual([2000, 2]);
  });
});

const spectrum = process.env.CSV_SPECTRUM_FOLDER;

test.skipIf(!spectrum)("the cases of csv-spectrum split rightly", async () => {
  const files = readdirSync(spectrum).filter((file) => file.endsWith(".csv"));
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const rows = JSON.parse(readFileSync(join(spectrum, file.replace(/csv$/, "json"))));
    const names = Object.keys(rows[0]);
    const kinds = Object.fromEntries(names.map((name) => [name, "label"]));
    const table = await readTable(readFileSync(join(spectrum, file)), { kinds });
    const columns = table.columns.map(({ name }) => [name, table.values(name)]);
    expect(columns, file).toEqual(
      names.map((name) => [name, rows.map((row) => row[name] || null)]),
    );
  }
});
