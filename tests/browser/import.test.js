import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drop, paste, press, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const equation = ".fitted-equation";
const pathOf = (name) => join(import.meta.dirname, "../inputs", name);
const expected = JSON.parse(readFileSync(pathOf("expected.json"), "utf8"));

const ways = {
  drop: (page, name) => drop(page, name, readFileSync(pathOf(name))),
  paste: (page, name) => paste(page, readFileSync(pathOf(name), "utf8")),
};

async function opened(way, name) {
  const page = await browser.open();
  await expectText(page, equation, "predicted mpg");
  await ways[way](page, name);
  return page;
}

/** Fits the file's own formula, and compares the table with its expected coefficients. */
async function expectFit(page, name) {
  const { formula, n, coefficients } = expected[name].fit;
  await page.getByLabel("Formula", { exact: true }).fill(formula);
  const estimates = () =>
    page
      .locator(".coefficients td:first-of-type")
      .evaluateAll((cells) => cells.map((cell) => Number(cell.title)));
  await expect
    .poll(estimates)
    .toEqual(Object.values(coefficients).map((value) => expect.closeTo(value, 6)));
  await expectText(page, ".statistics", new RegExp(`n ?${n}\\b`));
}

describe.each(["drop", "paste"])("by %s", (way) => {
  test.each([
    "spreadsheet-paste.txt",
    "markdown-paste.txt",
    "semicolon-decimal-comma.csv",
    "r-write-csv.csv",
  ])("%s goes straight to a fit", async (name) => {
    const page = await opened(way, name);
    await expectText(page, equation, /^predicted y = \S+ \+ \S+ x$/);
    expect(await page.locator("dialog").count()).toBe(0);
    await expectFit(page, name);
  });

  test("a notice points at its line before the data is used", async () => {
    const page = await opened(way, "typo-in-number.csv");
    await expectText(page, ".notices", /(?=.*[Ll]ine 5)(?=.*11O4)/);
    await press(page, "Use this data");
    await expectFit(page, "typo-in-number.csv");
  });

  test("a question is answered in one click, and can be answered again", async () => {
    const page = await opened(way, "total-row.csv");
    await expectText(page, ".dialog-bottom", "12 rows");
    await expectAccessible(page);
    await page.locator(".notices [aria-pressed=false]").click();
    await expectText(page, ".dialog-bottom", "13 rows");
    await page.locator(".notices [aria-pressed=false]").first().click();
    await expectText(page, ".dialog-bottom", "12 rows");
    await press(page, "Use this data");
    await expectFit(page, "total-row.csv");
  });

  test("a refusal names the cause, and leaves the work untouched", async () => {
    const page = await opened(way, "unclosed-quote.csv");
    await expectText(page, "dialog .problem", /(?=.*[Ll]ine 6)(?=.*quot)/);
    await page.keyboard.press("Escape");
    await expectText(page, equation, "37.29 − 5.344 wt");
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  });
});

test.each(["windows-1252.csv", "utf16-tabs.txt"])(
  "%s is decoded when it is picked",
  async (name) => {
    const page = await browser.open();
    await press(page, "Open…");
    await page.locator("input[type=file]").setInputFiles(pathOf(name));
    await expectText(page, equation, "predicted y");
    await expectFit(page, name);
    await expectText(page, equation, "Zürich");
  },
);

test("a long reading shows its progress, and Cancel leaves the work untouched", async () => {
  const page = await browser.open();
  await page.locator(".tab-dot").waitFor();
  // Holds the engine's worker inside the reading, as a very large file would.
  await page.workers()[0].evaluate("Blob.prototype.text = () => { for (;;); }; 0");
  await ways.drop(page, "plain.csv");
  await page.getByRole("progressbar", { name: "Reading" }).waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("checkbox", { name: "hp" }).check();
  await expectText(page, equation, "37.23 − 3.878 wt − 0.03177 hp");
});

test("an SPSS file is refused by name", async () => {
  await expectText(await opened("drop", "spss-labels.sav"), "dialog .problem", /SPSS.*CSV/);
});

test("a workbook offers its sheets", async () => {
  const page = await opened("drop", "two-sheets.xlsx");
  await expectText(page, ".notices", "Data");
  await expect
    .poll(() => page.getByRole("combobox", { name: "Sheet" }).locator("option").count())
    .toBe(2);
  await press(page, "Use this data");
  await expectFit(page, "two-sheets.xlsx");
});

test("the reading can be overridden, also after the data is in use", async () => {
  const page = await browser.open();
  const choose = (name, label) => page.getByRole("combobox", { name }).selectOption({ label });
  await drop(page, "ru.csv", Buffer.from("a;b\n1,5;2\n2,5;4\n3,5;9\n"));
  await expectText(page, equation, "predicted b = −3.75 + 3.5 a");
  await press(page, "Open…");
  await press(page, "Change how it was read…");
  await choose("Kind of a", "category");
  await expectText(page, ".preview tbody", /^1 1,5 2/);
  await choose("Names are in", "No line");
  await expectText(page, ".dialog-bottom", "4 rows, 2 columns");
  await choose("Separator", "None: one column");
  await expectText(page, ".dialog-bottom", "4 rows, 1 column");
  await choose("Separator", "Semicolon");
  await choose("Names are in", "Line 1");
  await page.getByLabel("Swap rows and columns").check();
  await expectText(page, ".dialog-bottom", "1 row, 4 columns");
  await press(page, "Cancel");

  await drop(
    page,
    "ru.csv",
    Buffer.from([
      ...Buffer.from("x,"),
      0xe2,
      0xe5,
      0xf1,
      ...Buffer.from("\n1,2\n2,5\n3,6\n4,9O\n5,11\n"),
    ]),
  );
  await page.getByText("Reading options").click();
  await choose("Encoding", "Cyrillic");
  await expectText(page, ".preview thead", "вес");
});

test("names and cells that look like markup or code stay text", async () => {
  const page = await browser.open();
  const rows = [1, 2, 3, 4, 5, 6].map(
    (i) => `<img src=x>${i},${i * i},${i % 2 ? "=1+1" : "<i>z</i>"},${(i * 7) % 5},${i ** 3}`,
  );
  await paste(page, ["constructor,<b>x</b>,__proto__,other,$a_1$", ...rows].join("\n"));
  await expectText(page, equation, /predicted \$a_1\$ = .* <b>x<\/b>$/);
  await page.getByRole("checkbox", { name: "__proto__" }).check();
  await expectText(page, equation, "[__proto__ = =1+1]");
  await expectText(page, ".meaning", "Compared with <i>z</i>, the reference level of __proto__");
  expect(await page.locator(".picture .plot").textContent()).toMatch(
    /(?=.*<b>x<\/b>)(?=.*\$a_1\$)(?=.*<i>z<\/i>)/,
  );
  await page.locator(".picture .plot").press("Home");
  await expectText(page, ".row-tip", "Row 1 · <img src=x>1 <b>x</b> 1 __proto__ =1+1 $a_1$ 1");
  await expect.poll(() => textOf(page, ".coefficients")).toContain(" <b>x</b> 6.136");
  expect(await page.locator("img").count()).toBe(0);
});
