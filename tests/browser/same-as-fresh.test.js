// What the page shows depends on its document, and not on the way there. The walk found these.
import { expect, test } from "vitest";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const formulaOf = (page) => page.getByLabel("Formula", { exact: true });
const methodOf = (page) =>
  page.locator("regression-explorer").evaluate(({ document }) => document.fitting.method);

test("a link keeps the method that it names, and one that names none gets a method that suits", async () => {
  const named = await browser.open("example=cars&formula=dist~speed&method=multinomial");
  await named.getByRole("button", { name: /^Use / }).waitFor();
  await named.locator(".result[aria-busy=false], #formula-message .problem").first().waitFor();
  expect(await methodOf(named)).toBe("multinomial");
  const unnamed = await browser.open("example=teeth&formula=supplement~length");
  await expect.poll(() => methodOf(unnamed)).toBe("logistic");
});

test("the Data view's columns follow the formula", async () => {
  const page = await browser.open(
    "example=trees&view=data&dataPane=correlations&formula=volume~height",
  );
  await expectText(page, ".matrix thead", /^volume height/);
  await formulaOf(page).fill("diameter ~ height");
  await expectText(page, ".matrix thead", /^diameter height/);
});

test("a table that the new model cannot give does not stay from the last", async () => {
  const page = await browser.open(
    "example=births&formula=smoker~motherWeight+low&view=assumptions&check=collinearity",
  );
  await page.locator("table.correlations").waitFor();
  await page.getByLabel("Method").selectOption("multinomial");
  await expect.poll(() => page.locator("table.correlations").count()).toBe(0);
});
