// Expected fits are from R 4.2.
import { expect, test } from "vitest";
import {
  button,
  cell,
  expectColumns,
  expectFit,
  expectRows,
  openBlank,
  openCars,
  openFile,
  openMenu,
  press,
  type,
} from "./data-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const formula = (page) => page.getByLabel("Formula", { exact: true });
const expectValue = (field, expected) => expect.poll(() => field.inputValue()).toBe(expected);

async function addComputed(page, name, expression) {
  await button(page, "Add a computed column").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Computed as").fill(expression);
  await button(page, "Add column").click();
}

async function filterBy(page, condition) {
  await button(page, "Filter").click();
  await type(page, `${condition}\n`);
}

test("a filter points at its fault, marks the rows that it leaves out, and is undone", async () => {
  const page = await openCars(browser);
  await filterBy(page, "cyll > 4");
  await expectText(page, "#filter-help mark", /^cyll$/);
  await button(page, "cyl > 4").click();
  await press(page, "Enter");
  await expectFit(page, /28\.39 − 3\.168 wt/);
  await expectRows(page, [["1"], ["2"], ["▽3, filtered out"]]);
  await expectText(page, ".row-count", /21 of 32 rows in use.*11 filtered out/);
  await button(page, "Remove filter").click();
  await expectText(page, ".row-count", /^32 rows/);
  await button(page, "Undo").click();
  await expectValue(page.getByLabel("Use rows where"), "cyl > 4");
});

test("every example of a filter and of a computed column works", async () => {
  const page = await openFile(
    browser,
    'a b,y,g\n1,2,"u ""1"""\n2,5,v\n3,4,v\n4,9,"u ""1"""\n5,7,v\n',
  );
  const examples = page.locator(".expression-help .chips code");
  await button(page, "Filter").click();
  const filters = await examples.allTextContents();
  expect(filters).toHaveLength(4);
  for (const example of filters) {
    await page.getByLabel("Use rows where").fill(example);
    await press(page, "Enter");
    await page.locator(".filter-form [type=submit][aria-disabled]").waitFor();
  }
  for (let i = 0; i < 4; i++) {
    await button(page, "Add a computed column").click();
    await examples.nth(i).click();
    await press(page, "Enter");
    await page.locator(`[role=grid][aria-colcount="${5 + i}"]:focus`).waitFor();
  }
});

test("a computed column follows its cells, and its expression can be changed", async () => {
  const page = await openBlank(browser);
  await type(page, "1\t3\t2\t8\t");
  await addComputed(page, "ratio", "y / z");
  await expectText(page, "#expression-help mark", /^z$/);
  await page.getByLabel("Computed as").fill("y / x");
  await press(page, "Enter");
  await expectRows(page, [
    ["1", "1", "3", "3"],
    ["2", "2", "8", "4"],
  ]);
  await cell(page, 3, 1).click();
  await type(page, "4\t2\t5\t5\t");
  await expectRows(page, [["1"], ["2"], ["3", "4", "2", "0.5"], ["4", "5", "5", "1"]]);
  await openMenu(page, "ratio");
  await page.getByLabel("Name", { exact: true }).fill("product");
  await page.getByLabel("Computed as").fill("x * y");
  await press(page, "Enter");
  await expectRows(page, [
    ["1", "1", "3", "3"],
    ["2", "2", "8", "16"],
  ]);
  await expectColumns(page, ["x", "y", "product"]);
});

test("a new column is ready to be typed in, and needs a name of its own", async () => {
  const page = await openBlank(browser);
  await button(page, "Add a column").click();
  await type(page, "y\n");
  await expectText(page, "dialog [role=alert]", /already a column called “y”/);
  await type(page, "2\n");
  await page.locator("[role=grid][aria-activedescendant=cell-1-2]:focus").waitFor();
  await type(page, "red\n");
  await button(page, "Add a row").click();
  await type(page, "7\n");
  await expectRows(page, [
    ["1", "", "", "red"],
    ["2", "7", "", ""],
  ]);
  await expectColumns(page, ["x", "y", "y2"]);
});

test("renaming a column rewrites all that names it, and removing it takes those along", async () => {
  const page = await openCars(browser, { viewport: { width: 2400, height: 900 } });
  await filterBy(page, "wt > 0");
  await addComputed(page, "power", "hp / wt");
  await page.locator("[role=grid]:focus").waitFor();
  await formula(page).fill("mpg ~ wt + power + qsec");
  await openMenu(page, "wt");
  await type(page, "car weight\n");
  await expectValue(formula(page), "mpg ~ `car weight` + power + qsec");
  await expectValue(page.getByLabel("Use rows where"), "`car weight` > 0");
  await expectText(page, "#cell-0-6", /car weight 1,000 lb/);
  await openMenu(page, "power");
  await expectValue(page.getByLabel("Computed as"), "hp / `car weight`");
  await press(page, "Escape");

  await openMenu(page, "car weight");
  await expectText(
    page,
    ".dialog-bottom",
    /removes “power”, clears the filter and changes the model/,
  );
  await button(page, "Remove column").click();
  await expectValue(formula(page), "mpg ~ qsec");
  await page.locator("[role=grid][aria-colcount='12']").waitFor();
  await button(page, "Undo").click();
  await expectValue(formula(page), "mpg ~ `car weight` + power + qsec");

  await openMenu(page, "mpg");
  await button(page, "Remove column").click();
  await expect.poll(() => formula(page).inputValue()).toMatch(/^(?!.*mpg).+ ~ .+/);
});

test("a number becomes a category, with a reference level of choice", async () => {
  const page = await openCars(browser);
  await formula(page).fill("mpg ~ cyl");
  await openMenu(page, "cyl");
  await page.getByLabel("Kind").selectOption("category");
  await page.getByRole("dialog").getByLabel("Reference level").selectOption("8");
  await button(page, "Done").click();
  await expectFit(page, /15\.1 \+ 11\.56 \[cyl = 4\] \+ 4\.643 \[cyl = 6\]/);
});

test("a change of kind says what it lost, and changing back restores it", async () => {
  const page = await openBlank(browser);
  await type(page, "few\n2\n3\nmany\n");
  await openMenu(page, "x");
  await page.getByLabel("Kind").selectOption("number");
  await expectText(page, "dialog [role=alert]", /^2 cells could not be read as a number/);
  await expectRows(page, [
    ["1", ""],
    ["2", "2"],
  ]);
  await page.getByLabel("Name", { exact: true }).fill("count");
  await button(page, "Done").click();
  await openMenu(page, "count");
  await page.getByLabel("Kind").selectOption("category");
  await expectRows(page, [
    ["1", "few"],
    ["2", "2"],
    ["3", "3"],
    ["4", "many"],
  ]);
});

test("typed dates are a predictor, on an axis of dates", async () => {
  const page = await openBlank(browser);
  await type(page, "2024-01-01\t1\n2024-02-10\t21\n2024-03-21\t41\n");
  await expectFit(page, /\+ 0\.5 x/);
  await expect.poll(() => page.locator(".live-fit .plot").textContent()).toMatch(/Feb/);
});
