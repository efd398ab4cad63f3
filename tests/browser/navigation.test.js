import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { drop, paste, press, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const equation = ".fitted-equation";
const tab = "[role=tab][aria-selected=true]";
const own = "x\ty\tsecret\n1\t2\t71\n2\t4\t75\n3\t7\t73\n4\t8.25\t79";
const entries = (page) => page.evaluate(() => history.length);

async function pageWithOwnData() {
  const page = await browser.open();
  await paste(page, own);
  await expectText(page, equation, "predicted y");
  return page;
}

test("Back and Forward move between views and data, and undo no work", async () => {
  const page = await browser.open("example=cars");
  await expectText(page, equation, "predicted dist");
  const first = await entries(page);
  await page.getByRole("tab", { name: "Data" }).click();
  await expect.poll(() => page.url()).toMatch(/view=data$/);
  await page.getByLabel("Formula", { exact: true }).pressSequentially("^2");
  await expect.poll(() => page.url()).toMatch(/formula=.*%5E2/);
  await page.getByLabel("Formula", { exact: true }).fill("speed ~ dist");
  await expect.poll(() => page.url()).toMatch(/formula=speed/);
  await page.getByRole("button", { name: "Open…" }).click();
  await page.getByLabel("Or paste or type a table").fill(own);
  await press(page, "Read this text");
  await expect.poll(() => page.url()).toMatch(/#work=\w+$/);
  expect(await entries(page)).toBe(first + 2);
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toMatch(/8\.25|secret/);

  await page.goBack();
  await expectText(page, tab, "Data");
  await page.goBack();
  await expectText(page, tab, "Fit");
  await expectText(page, equation, "predicted speed");
  await expect.poll(() => page.url()).toMatch(/formula=speed[^&]*$/);
  await page.goForward();
  await page.goForward();
  await expectText(page, equation, "predicted y");

  await page.goto(`${browser.address}#example=galton`);
  await expectText(page, equation, "predicted child");
  await page.reload();
  await page.goBack();
  await expectText(page, equation, "predicted y");
  expect(await entries(page)).toBe(first + 3);
});

test("the address follows without a timer, but no faster than Safari allows", async () => {
  const page = await browser.open("example=cars");
  await expectText(page, equation, "predicted dist");
  const formula = page.getByLabel("Formula", { exact: true });
  await page.evaluate(() => {
    const { replaceState } = history;
    globalThis.writes = [];
    history.replaceState = (...entry) => {
      globalThis.writes.push(performance.now());
      replaceState.apply(history, entry);
    };
  });
  await formula.pressSequentially("+speed".repeat(12));
  await expect.poll(() => page.url().split("speed").length).toBe(14);
  const writes = await page.evaluate(() => globalThis.writes);
  expect(writes.length).toBeLessThanOrEqual(32 + (writes.at(-1) - writes[0]) / 500);

  // With the allowance used up and no timer running, new work still gets its address.
  await formula.pressSequentially("+speed");
  await formula.blur();
  await page.evaluate(() => {
    globalThis.setTimeout = () => 0;
  });
  await paste(page, own);
  await expect.poll(() => page.url()).toMatch(/#work=/);
  await page.reload();
  await expectText(page, equation, "predicted y");
});

test("changing someone's link keeps it beside the user's work, not over it", async () => {
  const page = await pageWithOwnData();
  await expect.poll(() => page.url()).toMatch(/#work=/);
  const theirs = await readFile(new URL("../frozen/v2-columns.link", import.meta.url), "utf8");
  await page.goto(`${browser.address}#${theirs.trim()}`);
  await expectText(page, equation, "predicted mass");
  await page.getByLabel("Formula", { exact: true }).fill("mass ~ height");
  await expect.poll(() => page.url()).toMatch(/#work=/);
  await page.getByRole("button", { name: "Open…" }).click();
  await expectText(page, ".kept-work", /trees\.csv.*mass ~ height.*Pasted data.*y ~ x/);
});

test("work that version 1 kept opens whole", async () => {
  const page = await browser.open();
  await expectText(page, equation, "predicted mpg");
  await page.evaluate(async (text) => {
    const request = indexedDB.open("regression-explorer");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const { transaction } = request.result.transaction("work", "readwrite").objectStore("work");
    const file = { text: new Blob([text]), notices: [], encoding: null, sheet: null, sheets: [] };
    const edits = [{ action: "setCells", column: "y", rows: [3], texts: ["6"] }];
    const document = { formula: "y ~ x", excluded: [4], digits: 3, view: "fit", edits };
    const about = { id: "old", title: "a.txt", formula: "y ~ x", savedAt: 1, revision: 1 };
    const store = transaction.objectStore("work");
    store.put({ kind: "text", name: "a.txt", file, options: {} }, "source old");
    store.put({ ...about, version: 1, document }, "work old");
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, own);
  await page.goto(`${browser.address}#work=old`);
  await expectText(page, equation, /\+ 2 x$/);
  await expectText(page, ".row-count", "1 excluded (row 4)");
});

test("a saved file opens by drop, whole, and a cut one leaves the work alone", async () => {
  const page = await pageWithOwnData();
  await page.getByRole("tab", { name: "Data" }).click();
  await expectText(page, "main", "secret");
  await expectText(page, equation, "predicted y");
  const shown = await textOf(page, ".live-fit");
  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as a file"),
  ]);
  expect(download.suggestedFilename()).toBe("Pasted data.regression.json");
  const bytes = await readFile(await download.path());

  const other = await browser.open();
  await expectText(other, equation, "predicted mpg");
  await drop(other, "cut.json", bytes.subarray(0, 150));
  await expectText(other, "dialog", /cut short.*Your current work is as it was/);
  await other.keyboard.press("Escape");
  await drop(other, "renamed.txt", bytes);
  await expectText(other, ".live-fit", shown);
  await expectText(other, "main", "secret");
});

test("a large saved file opens whole, is kept over a reload, and is refused if altered", async () => {
  const rows = Array.from({ length: 50_000 }, (_, i) => i);
  const column = (name, kind, cellOf, levels) => ({
    name,
    kind,
    values: rows.map(cellOf).join(),
    levels,
  });
  const columns = [
    column("x", "number", (i) => (i === 7 ? "" : Math.sin(i))),
    column("y", "number", (i) => 3 * Math.sin(i) + 5 * (i % 2)),
    column("side", "category", (i) => (i === 9 ? "" : i % 2), ["left", "right 🙂"]),
    column("day", "date", (i) => 19_000 + (i % 365)),
  ];
  const content = {
    format: "regression-explorer",
    version: 2,
    data: { name: "large.csv", rowCount: rows.length, columns },
    settings: { formula: "y ~ x + side" },
  };
  const text = `${JSON.stringify(content, null, 2)}\n`;
  expect(text.length).toBeGreaterThan(2e6);
  const page = await browser.open();
  const open = async (given) => {
    await press(page, "Open…");
    const file = { name: "a.json", mimeType: "application/json", buffer: Buffer.from(given) };
    await page.locator("input[type=file]").setInputFiles(file);
  };
  await open(text.replace(`${Math.sin(1)},`, ""));
  await expectText(page, "dialog", "“x” lacks a valid cell");
  await page.keyboard.press("Escape");
  await open(text);
  await expectText(page, equation, /\+ 3(\.0+)? x \+ 5(\.0+)? \[side = right 🙂\]/);
  await expect.poll(() => page.url()).toMatch(/#work=/);
  await page.reload();
  await expectText(page, ".row-count", /49,998 of 50,000 rows.*rows 8 and 10/);
  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as a file"),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8")).data).toEqual(
    JSON.parse(text).data,
  );
});

test("a local copy takes a published address, and a QR code says when a link is too long", async () => {
  const page = await browser.open("example=cars");
  const link = () => page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Share");
  await expectText(page, "dialog", "others cannot open it");
  await page.getByLabel("Address of a published copy").fill("example.edu/stats/");
  await expect.poll(link).toMatch(/^https:\/\/example\.edu\/stats\/#v2=/);
  await press(page, "QR code");
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  await expectAccessible(page);

  await page.reload();
  const rows = Array.from({ length: 400 }, (_, i) => `${Math.sin(i)}\t${Math.cos(i * i)}`);
  await paste(page, ["x\ty", ...rows].join("\n"));
  await expectText(page, equation, "predicted y");
  await press(page, "Share");
  await expect.poll(link).toMatch(/^https:\/\/example\.edu/);
  await press(page, "QR code");
  await expectText(page, "dialog", "too long for a QR code");
});

test("the choices in the Data view's panes reopen", async () => {
  const page = await browser.open("example=mtcars&view=data&dataPane=tests");
  await page.getByLabel("Supposed mean").fill("21.5");
  await page.getByLabel("Between").selectOption("hp");
  await page.getByRole("button", { name: "qsec" }).last().click();
  await expectText(
    page,
    "main",
    /differs from 21\.5.*Allowing for qsec, the partial correlation of hp/,
  );
  await press(page, "Share");
  await page.getByText("Link copied.").waitFor();
  const other = await browser.open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expectText(other, ".column-tests", await textOf(page, ".column-tests"));
});
