import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { paste, textOf } from "./browser.js";
import {
  documentOf,
  drag,
  numberIn,
  picture,
  placeOf,
  pull,
  swipe,
  ticksOf,
} from "./points-page.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const equation = ".fitted-equation";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const line = { x: [1, 2, 3, 4, 5, 6], y: [2.1, 2.9, 4.2, 4.8, 6.1, 7.3] };

async function pageWith(columns, settings, options) {
  const page = await browser.open("", options);
  const rows = columns.y.map((_, i) => Object.values(columns).map((cells) => cells[i]));
  await paste(page, [Object.keys(columns), ...rows].map((row) => row.join("\t")).join("\n"));
  await expectText(page, ".row-count", `${rows.length} rows`);
  await change(page, { formula: "y ~ x", movingPoints: true, ...settings });
  return page;
}

async function change(page, settings) {
  await page.locator("regression-explorer").evaluate((element, changes) => {
    element.document = { ...element.document, ...changes };
  }, settings);
  await expect
    .poll(() => page.getByLabel("Formula", { exact: true }).inputValue())
    .toBe(settings.formula);
  await page.locator(".result[aria-busy=false] .point-editor").first().waitFor();
}

/** The cells that the log of edits sets, as "column row": text. */
async function cellsOf(page) {
  const { edits } = await documentOf(page);
  const set = edits.filter(({ action }) => action === "setCells");
  return Object.fromEntries(set.map(({ column, rows, texts }) => [`${column} ${rows}`, texts[0]]));
}

/** The table's estimates are, in full, those of a fit from scratch. */
async function expectFitOf(page, columns, formula = "y ~ x") {
  const fresh = (await fit(columns, formula)).coefficients.map(({ estimate }) => estimate);
  const cells = page.locator(".coefficients tbody td:first-of-type");
  await expect
    .poll(() => cells.evaluateAll((all) => all.map(({ title }) => +title)))
    .toEqual(fresh);
}

const withCell = (cells, row, value) => Object.assign([...cells], { [row - 1]: value });

test("a drag is followed as it goes, under still axes, and is one step of undo", async () => {
  const page = await pageWith(line);
  const plot = picture(page);
  await expect.poll(() => page.url()).toMatch("#work=");
  const [ticks, address] = [await ticksOf(plot), page.url()];
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.writes = 0;
    IDBObjectStore.prototype.put = function (...input) {
      writes++;
      return put.apply(this, input);
    };
  });
  await pull(plot, [6, 7.3], [5, 2]);
  const moved = { x: withCell(line.x, 6, 5), y: withCell(line.y, 6, 2) };
  await expectFitOf(page, moved);
  expect(await ticksOf(plot)).toEqual(ticks);
  expect(
    await page.locator(".result > .fit-view").evaluate((view) => getComputedStyle(view).opacity),
  ).toBe("1");
  expect([await page.evaluate(() => writes), page.url()]).toEqual([0, address]);
  await page.mouse.up();

  await expectText(page, ".row-count", "1 row changed");
  await expectText(page, ".announcer", /^Row 6 moved to x 5, y 2\. Slope 0\.\d+, R² 0\.\d+\.$/);
  expect((await documentOf(page)).edits).toHaveLength(2);
  await expectFitOf(page, moved);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expectFitOf(page, line);
  expect((await documentOf(page)).edits).toEqual([]);

  await pull(plot, [1, 2.1], [1, 6]);
  await expectFitOf(page, { ...line, y: withCell(line.y, 1, 6) });
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectFitOf(page, line);
  expect(await button(page, "Redo").isEnabled()).toBe(true);
});

test("points are added and removed, brushing still works, and Reset outlasts a reload", async () => {
  const page = await pageWith(line);
  const plot = picture(page);
  await page.mouse.click(...(await placeOf(plot, [2, 7])));
  await expectFitOf(page, { x: [...line.x, 2], y: [...line.y, 7] });
  await expectText(page, ".row-count", "1 row changed");
  await drag(plot, [3.5, 8], [5.5, 3]);
  await button(page, "Remove 2 rows").click();
  await expectFitOf(page, { x: [1, 2, 3, 6, 2], y: [2.1, 2.9, 4.2, 7.3, 7] });
  await expectText(page, ".row-count", "3 rows changed");
  await expect.poll(() => page.url()).toMatch("#work=");
  await page.reload();
  await button(page, "Reset the changed rows").click();
  await expectFitOf(page, line);
  expect(await documentOf(page)).toEqual({ edits: [], deleted: [] });
  await expect.poll(() => textOf(page, ".row-count")).toBe("6 rows in use");
});

test("the keyboard steps to a point, moves it, deletes it and adds another", async () => {
  const page = await pageWith(line);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await picture(page).focus();
  await press("ArrowRight", "ArrowRight", "Enter", "Shift+ArrowUp", "ArrowUp");
  await expectText(page, ".announcer", /^Row 2: y [34]\.\d+\. Slope 0\.9/);
  await press("Enter");
  await expectText(page, ".announcer", "Row 2 moved to");
  const cells = await cellsOf(page);
  expect(Object.keys(cells)).toEqual(["y 2"]);
  await expectFitOf(page, { ...line, y: withCell(line.y, 2, +cells["y 2"]) });
  await press("Delete");
  await expectText(page, ".announcer", "Row 2 removed. Slope");
  await press("+", "Shift+ArrowLeft", "Enter");
  await expectText(page, ".announcer", "Row 7 added at x 2.9");
  await expectText(page, ".row-count", "6 rows in use");
  await press("Control+z", "Control+z", "Control+z");
  await expectFitOf(page, line);
});

test("a finger on a dot drags it, and anywhere else scrolls the page", async () => {
  const phone = { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true };
  const page = await pageWith(line, {}, phone);
  const plot = picture(page);
  const [x, y] = await placeOf(plot, [3, 4.2]);
  const [, top] = await placeOf(plot, [3, 7]);
  await swipe(page, [x + 10, y + 10], [x + 10, top + 10]);
  await expectFitOf(page, { ...line, y: withCell(line.y, 3, 7) });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Remove row 3").tap();
  await expectText(page, ".row-count", "5 rows in use");
  await page.evaluate(() => scrollTo(0, 0));
  const [right, low] = await placeOf(plot, [5.5, 2]);
  await swipe(page, [right, low], [right, low - 100]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(Object.keys(await cellsOf(page))).toEqual(["y 3"]);
});

test("a drag means the right cells under a log, a category, a date, other predictors and a link", async () => {
  const columns = {
    ...line,
    z: [3, 9, 4, 1, 8, 5],
    group: ["a", "a", "b", "b", "b", "c"],
    day: ["01", "05", "09", "13", "17", "21"].map((day) => `2024-03-${day}`),
    count: [2, 1, 4, 6, 5, 9],
    ill: ["no", "yes", "no", "no", "yes", "yes"],
  };
  const page = await pageWith(columns);
  const plot = picture(page);
  async function cellsAfter(settings, act) {
    await change(page, { edits: [], fitting: {}, ...settings });
    await act();
    await button(page, "Undo").and(page.locator(":not([aria-disabled])")).waitFor();
    await expectText(page, ".row-count", "1 row changed");
    return cellsOf(page);
  }
  const byKeys =
    (...keys) =>
    async () => {
      await plot.focus();
      for (const key of ["Home", "Enter", ...keys, "Enter"]) await page.keyboard.press(key);
    };

  const logged = () => drag(plot, [2, Math.log(2.9)], [2, Math.log(6)]);
  expect(await cellsAfter({ formula: "log(y) ~ x" }, logged)).toEqual({ "y 2": "6" });

  const regrouped = await cellsAfter({ formula: "y ~ group" }, byKeys("ArrowRight"));
  expect(Object.values(regrouped)).toEqual(["b"]);
  expect(await cellsAfter({ formula: "y ~ day" }, byKeys("ArrowRight"))).toEqual({
    "day 1": "2024-03-02",
  });

  const { y: heights } = (await fit(columns, "y ~ x + z")).effect({ predictor: "x" });
  const raised = () => drag(plot, [2, heights[1]], [2, heights[1] + 2]);
  expect(await cellsAfter({ formula: "y ~ x + z" }, raised)).toEqual({ "y 2": "4.9" });
  const added = async () => page.mouse.click(...(await placeOf(plot, [2, 6])));
  const cells = await cellsAfter({ formula: "y ~ x + z + group" }, added);
  expect(cells).toMatchObject({ "y 7": "6", "z 7": "5", "group 7": "b" });
  expect(numberIn(cells["x 7"])).toBeCloseTo(2, 1);

  const counts = { formula: "count ~ x", fitting: { method: "poisson" } };
  expect(await cellsAfter(counts, () => drag(plot, [2, 1], [2, 7.3]))).toEqual({ "count 2": "7" });
  const chances = { formula: "ill ~ x", fitting: { method: "logistic" } };
  expect(await cellsAfter(chances, byKeys("ArrowUp"))).toEqual({ "ill 1": "yes" });
});

test("what cannot move says why, a change that spoils the fit is taken back, and locks hold", async () => {
  const computed = [{ name: "twice", expression: "2 * x" }];
  const page = await pageWith(line, { formula: "y ~ twice", computed });
  const plot = picture(page);
  await expectText(
    page,
    ".picture",
    "“twice” is computed from other columns, so dots do not move along it.",
  );
  await drag(plot, [4, 2.9], [8, 7]);
  await expect.poll(() => cellsOf(page)).toEqual({ "y 2": "7" });
  await button(page, "Add a point").click();
  await expectText(page, ".picture .message", "so add the row in the Data view");

  await change(page, { formula: "y ~ x", edits: [], filter: "y < 8" });
  await drag(plot, [2, 2.9], [2, 8.2]);
  await expectText(page, ".picture .message", "would be left out of the fit");
  await expectFitOf(page, line);

  const locked = await browser.open(
    `${browser.address}?allow=model#example=cars&movingPoints=true`,
  );
  await expectText(locked, equation, "predicted dist");
  expect(await button(locked, "Move points").or(locked.locator(".point-editor")).count()).toBe(0);
});
