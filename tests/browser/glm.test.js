import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drop, pressFirst, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const region = (name) => `section[aria-label="${name}"]`;

test("a logistic fit is told in odds, and its threshold survives a link", async () => {
  const page = await browser.open("example=births");
  await expectText(page, ".meaning", /odds of low = 1 are 1\.967 times as high/);
  expect(await textOf(page, ".equations")).not.toContain("ε");
  await expectText(page, region("ROC curve"), /AUC = 0\.6/);
  const before = page.url();
  await page.getByLabel("Threshold").fill("0");
  await expectText(page, region("Classification"), /100% of the cases with low = 1/);
  await expectAccessible(page);
  await expect.poll(() => page.url()).not.toBe(before);
  const again = await browser.open(page.url());
  await expectText(
    again,
    region("Classification"),
    /Threshold for predicting low = 1 0\b.*100% of the cases with low = 1/,
  );
  await again.getByRole("tab", { name: "Tests" }).click();
  await pressFirst(again, "Goodness of fit");
  await again.getByText("Each row holds one outcome only").waitFor();
});

test("separation is explained, with no estimate", async () => {
  const page = await browser.open("example=mtcars&formula=am~wt+qsec+gear");
  await page.getByText("More options").click();
  await page.getByLabel("Method").selectOption("logistic");
  await expectText(page, ".message.caution", /separation: “gear” predicts/);
  await expectText(page, ".coefficients", /gear\s*no finite estimate/);
});

test("an exposure can be dropped, and overdispersion allowed for in one click", async () => {
  const page = await browser.open("example=ships");
  await expectText(page, ".meaning", /rate of incidents/);
  await page.getByLabel("Exposure").selectOption("");
  await expectText(page, ".meaning", /average incidents/);
  await page
    .getByRole("button", { name: /quasi-Poisson/i })
    .first()
    .click();
  await expectText(page, ".statistics", /dispersion/);
});

test("raw rows become a table with its empty cells, a mosaic and a test", async () => {
  const page = await browser.open("example=penguins&formula=species~island");
  await page.getByText("Count the rows as a table").click();
  await pressFirst(page, "Count the rows");
  await page.getByRole("img", { name: /Mosaic plot of species and island/ }).waitFor();
  await expect.poll(() => page.locator(".plot-tile").count()).toBe(9);
  await expectText(page, region("Goodness of fit"), /Pearson X²\s*299\.6\s*4/);
  await expectAccessible(page);
  await pressFirst(page, "Undo");
  await expect.poll(() => page.getByLabel("Formula").inputValue()).toMatch(/^species/);
});

test("a multinomial fit has a table and a prediction for each level", async () => {
  const page = await browser.open("example=penguins");
  await pressFirst(page, "Which species?");
  await expectText(page, ".coefficients", /Chinstrap against Adelie.*Gentoo against Adelie/);
  await page.getByRole("tab", { name: "Predict" }).click();
  await expectText(page, region("Predicted probabilities"), /Adelie.*Chinstrap.*Gentoo/);
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Assumptions" }).click();
  await expectText(page, ".check-cards", /Linearity.*Independence/);
});

test.each([
  ["ships", "incidents ~ type + offset(log(months))", "quasiPoisson", /predicted incidents/],
  ["births", "race ~ age + smoker", "multinomial", /likeliest level/],
])("a fit to %s, shared without its rows, still predicts", async (name, formula, method, text) => {
  const page = await browser.open();
  await drop(page, "own.csv", readFileSync(`web/examples/data/${name}.csv`, "utf8"));
  await expectText(page, ".row-count", /^(34|189) /);
  await page.getByLabel("Formula", { exact: true }).fill(formula);
  await expectText(page, ".model-equation", formula.split(" ")[4].replace(/offset\(|\)$/g, ""));
  if (!(await page.getByLabel("Method").isVisible())) await page.getByText("More options").click();
  await page.getByLabel("Method").selectOption(method);
  await expectText(page, ".statistics", method === "multinomial" ? "deviance" : "dispersion");
  const [table, words] = [await textOf(page, ".coefficients"), await textOf(page, ".meaning")];
  await pressFirst(page, "Share");
  await page.getByLabel("Of the data, send").selectOption("model");
  await expectText(page, "dialog [role=status]", "fitted model and no rows");

  const other = await browser.open(await page.getByLabel("Link", { exact: true }).inputValue());
  await expectText(other, ".coefficients", table);
  await expectText(other, ".meaning", words);
  await other.getByRole("tab", { name: "Predict" }).click();
  await expectText(other, "[role=tabpanel]", text);
});
