import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { press, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const open = (example, formula, options) =>
  browser.open(`example=${example}&formula=${formula}&view=tests`, options);
const choose = (page, name, value) =>
  page.locator(".test-controls").getByRole("combobox", { name }).selectOption(value);
const shows = (page, expected) => expectText(page, ".test-topic", expected);
const picture = (page, name) => page.getByRole("img", { name }).first().waitFor();

async function enter(page, name, value) {
  const field = page.getByRole("spinbutton", { name });
  await field.fill(value);
  await field.press("Enter");
}

/** The address, opened afresh, shows the same topic with the same numbers. */
async function expectLinkRestores(page) {
  const shown = await textOf(page, ".test-topic");
  const restored = async () => {
    const other = await browser.open(page.url());
    await other.locator(".test-outcome").first().waitFor();
    return textOf(other, ".test-topic");
  };
  await expect.poll(restored).toBe(shown);
}

test("a coefficient is tested against any value, and the null is never accepted", async () => {
  const page = await open("mtcars", "mpg~wt");
  await shows(
    page,
    /−9\.559 30 ±2\.042 .*rejected\. There is evidence .* slope of mpg on wt differs from 0/,
  );
  await choose(page, "Alternative", "less");
  await enter(page, "Value", "-5");
  await shows(
    page,
    /β < −5.*−0\.6161 30 −1\.697 0\.271 .*not rejected.*does not show that it is −5/,
  );
  await picture(page, /t\(30\) distribution, with t = −0\.6161/);
  await expect.poll(() => page.locator(".plot-tail").count()).toBe(1);
  await expectAccessible(page);
  await enter(page, "Significance level", "0.3");
  await shows(page, /is below α = 0\.3, so H₀ is rejected/);
  await expectLinkRestores(page);
});

test("intervals take any level and adjustment, and two coefficients have their ellipse", async () => {
  const page = await open("mtcars", "mpg~wt+hp");
  await press(page, "Intervals");
  await enter(page, "Confidence", "90");
  await choose(page, "Holding", "scheffe");
  await shows(page, /2\.617 standard errors.*all 3 coefficients.*at least 90%/);
  await press(page, "Standardised");
  await shows(page, /wt −0\.6296 /);
  await picture(page, /^Standardised coefficients, with their 90% intervals/);
  await press(page, "Joint region");
  await shows(page, /correlation of −0\.659/);
  await choose(page, "Across", "(Intercept)");
  await picture(page, /90% confidence ellipse of \(Intercept\) and hp/);
  await expectAccessible(page);
});

test("a factorial design has its sums, its tables, its means and Tukey's comparisons", async () => {
  const page = await open("teeth", "length~factor(dose)*supplement");
  await press(page, "Sums of squares");
  await shows(page, /Regression 5 2740 .*Residual 54 712\.1 .*Total 59 3452/);
  await press(page, "ANOVA");
  await choose(page, "Type", "3");
  await shows(
    page,
    /Type III analysis of variance.*factor\(dose\):supplement 2 108\.3 54\.16 4\.107/,
  );
  await press(page, "Group means");
  await picture(page, /^Interaction plot .* by dose and supplement/);
  await shows(page, /0\.5, VC 7\.98 1\.148.*2 − 1 6\.365 1\.148 3\.597 to 9\.133/);
  await expectAccessible(page);
  await press(page, "Export");
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return readFile(await download.path(), "utf8");
  };
  expect(await saved("Save as CSV")).toMatch(/"0\.5, VC",7\.9[78]/);
  expect(await saved("Save a report")).toMatch(/Group means.*Tukey comparisons.*3\.597 to 9\.133/s);
  expect(await saved("Save an R script")).toContain('emmeans(grid, c("dose", "supplement"))');
  await press(page, "Close");
  await press(page, "Sets of terms");
  await press(page, "supplement");
  await shows(page, /Partial F 7\.929 F\(3, 54\).*Likelihood ratio 21\.9 χ²\(3\)/);
  await picture(page, /χ²\(3\) distribution/);
  await expectLinkRestores(page);
});

test("an analysis of covariance shows each group's line, and fits a phone", async () => {
  const page = await open("penguins", "billDepth~billLength+species", {
    viewport: { width: 360, height: 700 },
  });
  await press(page, "Group means");
  await shows(page, /where billLength is at its mean of 43\.92 mm.*They share a slope/);
  const topic = await page.locator(".test-topic").boundingBox();
  expect(topic.x + topic.width).toBeLessThanOrEqual(360);
});

test("a typed hypothesis follows the chosen standard errors, and explains a slip", async () => {
  const page = await open("mtcars", "mpg~wt+hp");
  await press(page, "Hypothesis");
  const field = page.getByRole("textbox", { name: "Null hypothesis" });
  await field.fill("wt = 100*");
  await shows(page, /stops short/);
  await expect.poll(() => field.getAttribute("aria-invalid")).toBe("true");
  await page.locator(".hypothesis-field").getByRole("button", { name: "hp" }).click();
  await shows(page, /wt − 100 hp = 0 .*Wald 0\.2493 F\(1, 29\)/);
  await expectAccessible(page);
  await page.getByText("More options").click();
  await page.getByRole("combobox", { name: "Std. errors" }).selectOption("HC3");
  await expectText(page, ".test-basis", /use HC3 standard errors/);
  await shows(page, /Wald 0\.2244 /);
  await expectLinkRestores(page);
  await press(page, "ANOVA");
  await shows(page, /Type I Wald tests.*Wald F/);
});

test("the working uses the data's own numbers, by hand and by matrices", async () => {
  const page = await open("cars", "dist~speed");
  await press(page, "Working");
  await shows(page, /and 42 more rows Sum 770 2149 0 0 Sxx = 1370 .*5387\.4 \/ 1370 = 3\.93241/);
  await shows(page, /42\.98 − 3\.93241 × 15\.4 = −17\.5791.*15\.3796 \/ √1370 = 0\.415513/);
  await expectAccessible(page);
  await press(page, "In matrix form");
  await shows(page, /X′X .*speed 770 13,228 .*X′y and b .*speed 38,482 3\.932/);
});

test("resampling stands beside the classical answer, and a link repeats its draws", async () => {
  const page = await open("mtcars", "mpg~wt+drat");
  await press(page, "Resampling");
  await shows(page, /In 95% of 2,000 resamples, the estimate for wt .*The classical interval is/);
  const first = await textOf(page, ".conclusion");
  await press(page, "Draw again");
  await expect.poll(() => textOf(page, ".conclusion")).not.toBe(first);
  await choose(page, "Resampling", "residuals");
  await shows(page, /adds residuals/);
  await expectLinkRestores(page);
  await choose(page, "Resampling", "permutation");
  await enter(page, "Resamples", "5000");
  await shows(page, /Permutation 0\.3\d* Classical t 0\.331 Of 5,000 shuffles/);
  await expectAccessible(page);
});
