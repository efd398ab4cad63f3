import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { wholeExplorer } from "../../web/document/embedding";
import { iframeSnippet, tagSnippet } from "../../web/views/embed/snippets";
import { placeOf } from "../browser/points-page.js";
import {
  click,
  expectText,
  find,
  photograph,
  pressWithControl,
  textOf,
  useFirefox,
} from "./firefox.js";

const firefox = useFirefox();
const equation = ".fitted-equation";
const cars = "predicted mpg = 37.29 − 5.344 wt";

async function pageWithOwnData() {
  const page = await firefox.open("example=mtcars");
  await expectText(page, equation, cars);
  await (await find(page, "h1")).click();
  await page.evaluate(() => navigator.clipboard.writeText("x\ty\n1\t2\n2\t4\n3\t5\n4\t4\n5\t5"));
  await pressWithControl(page, "v");
  await expectText(page, equation, "predicted y = 2.2 + 0.6 x");
  return page;
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
}

test.each([
  ["Fit", "−5.344"],
  ["Assumptions", "Linearity"],
  ["Tests", "−9.559"],
  ["Predict", "At wt = 3.22"],
  ["Compare", "Pin this model"],
  ["Simulate", "samples"],
  ["Data", "Mazda RX4"],
])("the %s view", async (view, shown) => {
  const page = await firefox.open("example=mtcars");
  await (await find(page, "[role=tab]", view)).click();
  await expectText(page, "[role=tabpanel]", shown);
  await page.waitForSelector(">>> [aria-busy=true]", { hidden: true });
  expect(await textOf(page, ".explorer")).not.toMatch(/NaN|undefined|went wrong/);
  await photograph(page, view);
});

test("pasted data is fitted, follows the formula and a typed cell, and is kept", async () => {
  const page = await pageWithOwnData();
  await (await find(page, "#formula")).click();
  await page.keyboard.type(" + 0");
  await expectText(page, equation, "predicted y = 1.2 x");
  await (await find(page, "[role=tab]", "Data")).click();
  await (await find(page, "#cell-1-1")).click();
  await page.keyboard.type("57\n");
  await expectText(page, equation, "predicted y = 2.2 x");
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch("#work=");
  await expectText(
    await firefox.open(await page.evaluate(() => location.href)),
    equation,
    "y = 2.2 x",
  );
});

test("a workbook opens", async () => {
  const page = await firefox.open("example=mtcars");
  await click(page, "Open…");
  await (await find(page, "[type=file]")).uploadFile(
    join(import.meta.dirname, "../inputs/two-sheets.xlsx"),
  );
  await find(page, "dialog table td");
  await photograph(page, "import");
  await (await find(page, "dialog .primary")).click();
  await expectText(page, "header select option", "two-sheets");
  await expectText(page, equation, /^predicted (?!mpg = 37)/);
});

test("a dragged point moves the line, and Undo puts it back", async () => {
  const page = await pageWithOwnData();
  await click(page, "Move points");
  await find(page, ".point-editor");
  const plot = await find(page, ".picture .plot");
  await drag(page, await placeOf(plot, [5, 5]), await placeOf(plot, [5, 3]));
  await expectText(page, equation, /y = (3|2\.9\d*|3\.0\d*) \+ 0\.(2|19|20)\d* x/);
  await photograph(page, "drag");
  await click(page, "Undo");
  await expectText(page, equation, "2.2 + 0.6 x");
});

test("a lesson answers a dragged handle, and goes on to the explorer", async () => {
  const page = await firefox.open("lesson=least-squares&step=2");
  const { x, y, width, height } = await (await find(page, ".plot-handle")).boundingBox();
  const before = await textOf(page, ".scene");
  await drag(page, [x + width / 2, y + height / 2], [x + width / 2, y + 60]);
  await expect.poll(() => textOf(page, ".scene")).not.toBe(before);
  await photograph(page, "lesson");
  await click(page, "Next");
  await expectText(page, "[aria-current=step]", "3");
  await find(page, ".scene .plot");
  await click(page, "Open this in the explorer");
  await find(page, ".explorer:not(.lesson) main .plot");
});

test("a shared link opens as the same page", async () => {
  const page = await pageWithOwnData();
  await click(page, "Share");
  await expectText(page, "dialog", "Link copied.");
  await photograph(page, "share");
  const link = await (await find(page, "dialog [readonly]")).evaluate(({ value }) => value);
  const shown = await textOf(page, ".reading");
  const other = await firefox.open(link);
  await expect.poll(() => textOf(other, ".reading")).toBe(shown);
});

test("Export saves a plot, a script and a report", async () => {
  const page = await firefox.open("example=mtcars");
  await find(page, ".residual-plots .plot svg");
  await click(page, "Export");
  async function saved(button, ending) {
    await page.bringToFront();
    await click(page, button);
    return vi.waitFor(async () => {
      const name = (await readdir(firefox.downloads)).find((file) => file.endsWith(ending));
      const bytes = await readFile(join(firefox.downloads, name));
      expect(bytes.length).toBeGreaterThan(0);
      return bytes;
    }, 30_000);
  }
  const png = await saved("Save as PNG", ".png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2000]);
  await photograph(page, "export");
  expect(String(await saved("Save an R script", ".R"))).toContain("lm(mpg ~ wt");
  expect(String(await saved("Save as SVG", ".svg"))).toMatch(
    "<title>Scatterplot of mpg against wt",
  );
  const report = String(await saved("Save a report", ".html"));
  expect(report).toContain("−5.344");
  await photograph(await firefox.openCourse(report), "report");
});

test("a frame and a tag work in a page of another origin", async () => {
  const embedding = { ...wholeExplorer, panels: ["plot", "equation"] };
  const placing = {
    address: firefox.site,
    link: "example=mtcars",
    embedding,
    title: "Cars",
    height: 380,
  };
  const page = await firefox.openCourse(iframeSnippet(placing) + tagSnippet(placing));
  await expectText(page, equation, cars);
  await expectText(await (await page.$("iframe")).contentFrame(), equation, cars);
  await photograph(page, "embeds");
});
