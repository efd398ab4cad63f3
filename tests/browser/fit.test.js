import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { paste, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const equation = ".fitted-equation";
const formulaOf = (page) => page.getByLabel("Formula", { exact: true });
const expectFormula = (page, formula) =>
  expect.poll(() => formulaOf(page).inputValue()).toBe(formula);
const pictures = (page) =>
  page.locator(".picture .plot").evaluateAll((plots) => plots.map((plot) => plot.ariaLabel));

async function openWith(x, y) {
  const page = await browser.open();
  await paste(page, `x\ty\n${x.map((value, i) => `${value}\t${y[i]}`).join("\n")}`);
  await expectText(page, equation, /predicted y =/);
  return page;
}

test("it opens on a fitted model, in 800 kB gzipped, from its own origin alone", async () => {
  const page = await (await browser.newContext()).newPage();
  const responses = [];
  page.on("response", (response) => response.url().startsWith("blob:") || responses.push(response));
  await page.goto(browser.address);
  await expectText(page, equation, "predicted mpg = 37.29 − 5.344 wt");
  await expectText(page, ".model-equation", "mpg = β0 + β1 wt + ε");
  await expectText(
    page,
    ".coefficients tbody tr:last-child",
    "wt −5.344 0.5591 −9.559 30 1.3×10⁻¹⁰ −6.486 to −4.203",
  );
  await expectText(page, ".statistics", /r ?−0.8677 R² ?0.7528 s ?3.046 n ?32/);
  await page.waitForLoadState("networkidle");

  expect(responses.filter((response) => !response.url().startsWith(browser.address))).toEqual([]);
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(responses.some((response) => response.url().endsWith(".wasm"))).toBe(true);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(800_000);
  expect(page.workers()).toHaveLength(1);
  await expectAccessible(page);
});

test("the pickers build a formula with no typing, and undo takes it apart", async () => {
  const page = await browser.open();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("square of wt");
  await expectFormula(page, "mpg ~ wt + I(wt^2)");
  await expectText(page, equation, "49.93 − 13.38 wt + 1.171 wt2");
  await press("log of wt");
  await expectFormula(page, "mpg ~ log(wt) + I(log(wt)^2)");
  await press("square of wt");
  await page.getByRole("checkbox", { name: "cyl" }).check();
  await press("treat cyl as a category");
  await page.getByLabel("Add an interaction of wt with").selectOption("cyl");
  await press("log of the response mpg");
  await expectFormula(page, "log(mpg) ~ log(wt) + factor(cyl) + log(wt):factor(cyl)");
  await page.getByRole("checkbox", { name: "cyl" }).uncheck();
  await expectFormula(page, "log(mpg) ~ log(wt)");
  await page.getByRole("combobox", { name: "Response" }).selectOption("wt");
  await expectFormula(page, "wt ~ log(mpg)");
  await press("Undo");
  await expectFormula(page, "log(mpg) ~ log(wt)");
});

test("a typed formula ticks the pickers, and a bad one leaves the last fit marked as stale", async () => {
  const page = await browser.open("formula=mpg~wt+disp+hp+cyl");
  await expectText(page, equation, "40.83 − 3.854 wt + 0.0116 disp − 0.02054 hp − 1.293 cyl");
  expect(await page.getByRole("checkbox", { name: "disp" }).isChecked()).toBe(true);
  await formulaOf(page).fill("mpg ~ weight");
  await expectText(page, "#formula-message mark", /^weight$/);
  await expectText(page, ".stale-note", "mpg~wt+disp+hp+cyl");
  await page.getByRole("button", { name: "Use mpg ~ wt", exact: true }).click();
  await expectText(page, equation, "37.29 − 5.344 wt");
  expect(await page.locator(".stale-note").count()).toBe(0);
});

test.each([
  ["mpg ~ wt^2", "mpg ~ I(wt^2)"],
  ["mpg = a + b*hp", "mpg ~ hp"],
])("%s is offered %s", async (typed, offered) => {
  const page = await browser.open();
  await formulaOf(page).fill(typed);
  await page.getByRole("button", { name: `Use ${offered}` }).click();
  await expectFormula(page, offered);
});

test.each([
  ["mpg~1", [/in row order, with its mean/]],
  ["mpg~poly(wt,2)", [/against wt, with the fitted curve/]],
  ["mpg~factor(cyl)+wt", [/against wt, with the fitted line for each level of cyl/]],
  ["mpg~factor(cyl)", [/against cyl, with the fitted means/]],
  ["mpg~wt*hp", [/^3D scatterplot of mpg against wt and hp/]],
  ["mpg~wt+hp+qsec", [/^Effect plot .* wt/, /^Effect plot .* hp/, /^Effect plot .* qsec/]],
])("%s gets its picture", async (formula, expected) => {
  const page = await browser.open(`formula=${formula}`);
  await expect
    .poll(() => pictures(page))
    .toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("dragging turns the plane, and the address keeps the angle", async () => {
  const page = await browser.open("formula=mpg~wt+hp");
  const axes = (on) => on.locator(".plot-surface .plot-axis").getAttribute("d");
  await expect.poll(() => axes(page)).toBeTruthy();
  const before = await axes(page);
  const { x, y } = await page.locator(".plot-surface").boundingBox();
  await page.mouse.move(x + 100, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 180, y + 70, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => page.url()).toMatch(/camera\.azimuth=/);
  const after = await axes(page);
  expect(after).not.toBe(before);
  const other = await browser.open(page.url());
  await expect.poll(() => axes(other)).toBe(after);
});

test("brushing the 3D plot selects rows in every plot, and they can be excluded", async () => {
  const page = await browser.open("formula=mpg~wt+hp");
  await page.locator(".plot-surface .plot-tick").first().waitFor();
  const { x, y, width, height } = await page.locator(".plot-surface").boundingBox();
  await page.keyboard.down("Shift");
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await expect.poll(() => page.locator(".plot[data-selecting]").count()).toBe(5);
  const [count] = /\d+/.exec(await textOf(page, ".row-count .selection"));
  await page.getByRole("button", { name: "Exclude" }).click();
  await expectText(page, ".row-count", `${32 - count} of 32 rows in use`);
});

describe("without WebGL", () => {
  const plain = useBrowser(["--disable-3d-apis"]);
  test("two predictors get an effect plot each", async () => {
    const page = await plain.open("formula=mpg~wt+hp");
    await expect
      .poll(() => pictures(page))
      .toEqual([expect.stringMatching(/^Effect/), expect.stringMatching(/^Effect/)]);
  });
});

test("pointing at a dot names its row and lights it in all five plots", async () => {
  const page = await browser.open();
  await page.locator(".picture .plot").press("End");
  const tip = /Row 16 · Lincoln Continental wt 5.424 mpg 10.4 fitted 8.297 residual 2.103/;
  await expectText(page, ".row-tip", tip);
  await expect.poll(() => page.locator(".plot-highlight").count()).toBe(5);

  const { x, y, width, height } = await page
    .locator(".residual-plots .plot-highlight circle")
    .first()
    .boundingBox();
  await page.keyboard.press("Escape");
  await page.locator(".row-tip").waitFor({ state: "detached" });
  await page.mouse.move(x + width / 2, y + height / 2);
  await expectText(page, ".row-tip", tip);
});

test("small and large slopes keep their digits", async () => {
  await expectText(
    await openWith([1000, 2000, 3000, 4000], [3, 4, 7, 8]),
    equation,
    "1 + 0.0018 x",
  );
  await expectText(await openWith([1e-9, 2e-9, 3e-9, 4e-9], [2, 4, 7, 8]), equation, "2.1×10⁹ x");
});

test.each([
  ["an exact fit", [1, 3, 5, 7, 9], /fit is exact/, "0.002 x"],
  ["a constant response", [4, 4, 4, 4, 4], /is constant/, "4 + 0 x"],
])("%s is explained, and shows no p-values", async (_, y, explanation, fitted) => {
  const page = await openWith(
    [0, 1000, 2000, 3000, 4000].map((step) => 1.7e12 + step),
    y,
  );
  await expectText(page, equation, fitted);
  await expectText(page, ".message.caution", explanation);
  await expect.poll(() => textOf(page, ".coefficients thead")).toBe("Term Estimate");
  expect(await textOf(page, "main")).not.toMatch(/NaN|undefined|null/);
});

test("R² without an intercept is labelled as uncentred", async () => {
  await expectText(
    await browser.open("example=cars&formula=dist~0+speed"),
    ".statistics",
    /R² \(uncentred\) ?0.8963/,
  );
});

test("rows with a missing value are counted and listed", async () => {
  const page = await browser.open("example=penguins");
  await expectText(
    page,
    ".row-count",
    /342 of 344 rows in use.*2 with a missing value \(rows 4 and 272\)/,
  );
});

test("the copied table has full precision", async () => {
  const page = await browser.open();
  await page.getByRole("button", { name: "Copy table" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\nwt\t-5\.34447157272\d+\t/);
});

test("nothing is wider than a 360 px phone, and the pickers unfold", async () => {
  const phone = {
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  };
  const page = await browser.open("example=penguins&formula=mass~flipperLength*species", phone);
  await page.getByRole("button", { name: "Variables" }).tap();
  await page.getByRole("checkbox", { name: "sex" }).tap();
  await expectText(page, equation, "[sex = male]");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
