import { expect, test } from "vitest";
import { pressFirst, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const formulaOf = (page) => page.locator("#formula").inputValue();

async function type(page, name, value) {
  await page.getByRole("spinbutton", { name, exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

/** The page that its address opens, once that holds more than the example. */
async function reopened(page, before) {
  await expect.poll(() => page.url()).not.toBe(before);
  return browser.open(page.url());
}

test("choosing a method gives a fit at once, and least squares comes back", async () => {
  const page = await browser.open("example=mtcars&formula=mpg~wt+factor(cyl)");
  await expectText(page, ".statistics", /R²/);
  await page.getByText("More options").click();
  for (const [method, formula, shown] of [
    ["gam", "mpg ~ s(wt) + factor(cyl)", /GCV/],
    ["nls", "mpg ~ a * exp(b * wt)", /s2\.6/],
    ["loess", "mpg ~ wt", /span/],
    ["ols", "mpg ~ wt", /R²0\.7528/],
  ]) {
    await page.getByRole("combobox", { name: /^Method/ }).selectOption(method);
    await expectText(page, ".statistics", shown);
    expect(await formulaOf(page)).toBe(formula);
  }
});

test("a curve's start can be steered while its fit is refused", async () => {
  const page = await browser.open("example=puromycin");
  await expectText(page, ".fitted-equation", /190\.8 × concentration over 0\.060\d+ \+/);
  await page.getByRole("combobox", { name: /^Curve/ }).selectOption("Power");
  await expectText(page, ".fitted-equation", /× concentration0\.2/);
  await page.getByText("Starting values").click();
  await expectText(page, ".start-panel", /Sum of squared errors: \d/);
  await expectAccessible(page);
  const before = page.url();
  await type(page, "b", -400);
  await expectText(page, "#formula-message", /not a finite number/);

  const other = await reopened(page, before);
  await expectText(other, "#formula-message", /not a finite number/);
  await type(other, "b", 1);
  await expectText(other, ".start-panel", /Sum of squared errors: \d/);
  await expectText(other, ".fitted-equation", /× concentration0\.2/);
});

test("a drag of the smoothness is one undo, and a link keeps it", async () => {
  const page = await browser.open("example=helmet");
  await expectText(page, ".meaning", /falls from .* near 2\d.*then rises/);
  await page.getByText("least squares", { exact: true }).waitFor();
  const chosen = await textOf(page, ".statistics");
  const before = page.url();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 5, y + height / 2, { steps: 6 });
  await expectText(page, ".statistics", /span1 /);
  await page.mouse.up();
  await expectAccessible(page);
  await expectText(await reopened(page, before), ".statistics", /span1 /);
  await pressFirst(page, "Undo");
  await expectText(page, ".statistics", chosen);
});

test("a robust fit stands beside least squares, and names the rows that it discounts", async () => {
  const page = await browser.open("example=stars");
  await expectText(page, '[aria-label="Beside least squares"]', /temperature 2\.253 .* −0\.4133/);
  await expectText(page, '[aria-label="Down-weighted rows"]', /Weight 34 .* 30 .* 20 .* 11 /);
  await expectText(page, ".meaning", /a typical light that is 2\.253 higher/);
  expect(await textOf(page, ".reading")).not.toMatch(/average|R²/);
  await expectAccessible(page);
});

test("a quantile is named in the sentences, and a link keeps it", async () => {
  const page = await browser.open("example=engel");
  await expectText(page, ".meaning", /a median food that is 0\.56/);
  const before = page.url();
  await type(page, "quantile τ", 0.8);
  await expectText(await reopened(page, before), ".meaning", /an 80th percentile of food/);
});
