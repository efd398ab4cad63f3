import { expect, test } from "vitest";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const open = (example, formula, options) =>
  browser.open(`example=${example}&formula=${formula}&view=assumptions`, options);
const card = (title) => `.check-card[aria-label="${title}"]`;
const press = (page, name) => page.getByRole("button", { name }).first().click();
const dot = (page) => page.getByRole("img", { name: "something needs a look" });

test("six cards lead with the cause, and the tab has a dot only then", async () => {
  const page = await browser.open("example=anscombe&formula=y3~x3");
  await dot(page).waitFor();
  await page.getByRole("tab", { name: "Assumptions" }).click();
  await expectText(page, ".headline", /^Start with influence\. It is the likely cause of/);
  await expect.poll(() => page.locator(".check-card").count()).toBe(6);
  await expectText(page, card("Influence"), /Strong caution.*Row 3 is an outlier/);
  await expectText(page, ".beyond-residuals", /missing from the model.*sample was drawn/);
  await press(page, "Set 1");
  await expectText(page, ".headline", /^No sign of trouble\. That is not proof/);
  await dot(page).waitFor({ state: "detached" });
});

test("a remedy shows before and after, and undo takes it back", async () => {
  const page = await open("anscombe", "y2~x2");
  await press(page, "Add the square of “x2”");
  await expectText(
    page,
    ".before-and-after",
    /Before.*Violated y2~x2.*After.*No sign of trouble y2 ~ x2 \+ I\(x2\^2\)/,
  );
  await press(page, "Undo");
  await expectText(page, card("Linearity"), /Violated/);
  expect(await page.locator(".before-and-after").count()).toBe(0);
});

test("a row that is left out stays in sight, and can be taken back", async () => {
  const page = await open("anscombe", "y3~x3");
  await press(page, "Refit without row 3");
  await expectText(page, ".before-and-after", /x3 0\.5 \(0\.12\) 0\.345.*checks sensitivity/);
  await expectText(page, ".row-count", /1 excluded \(row 3\)/);
  await press(page, "Take it back");
  await expectText(page, ".row-count", /^11 rows in use$/);
});

test("independence waits for a time order, and a link keeps it", async () => {
  const page = await open("mtcars", "mpg~wt");
  await expectText(page, card("Independence"), /Cannot tell.*How were the rows collected/);
  await page.getByLabel("Time order").selectOption({ label: "the order of the rows" });
  await expect.poll(() => page.url()).toMatch(/rowOrder=true/);
  const overview = page.url();
  await press(page, "Plots, tests of independence");
  await expectText(page, ".formal-tests", /Durbin-Watson d = 1\.252/);
  await expect.poll(() => page.url()).not.toBe(overview);
  await expectText(await browser.open(page.url()), ".check-detail", /In row order.*d = 1\.252/);
});

test("the influence table sorts, and shares its selection with the plot", async () => {
  const page = await open("mtcars", "mpg~wt+hp");
  await press(page, "Plots, tests of influence");
  await expectText(page, ".influence-table tbody tr", /^17 · Chrysler Imperial/);
  await page.getByRole("button", { name: "Leverage", exact: true }).click();
  await expectText(page, ".influence-table tbody tr", /^31 · Maserati Bora/);

  const { x, y, width, height } = await page.locator(".check-panel .plot").boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + 0.8 * height, { steps: 4 });
  await page.mouse.up();
  await expectText(page, ".row-count", /^1 selected/);
  await expect.poll(() => page.getByLabel("31 · Maserati Bora").isChecked()).toBe(true);
  await page.getByLabel("Chrysler Imperial").check();
  await expectText(page, ".row-count", /^2 selected/);
});

test("residuals can be plotted against a column outside the model", async () => {
  const page = await open("mtcars", "mpg~wt");
  await press(page, "Plots, tests of linearity");
  await page
    .getByRole("combobox", { name: /^against/ })
    .selectOption({ label: "qsec (not in the model)" });
  await page.getByRole("application", { name: /^Residuals against qsec/ }).waitFor();
  await expectText(page, ".formal-tests", /RESET F = 5\.131 2, 28 0\.0126/);
});

test("a lineup reveals the real plot after one pick", async () => {
  const page = await open("anscombe", "y2~x2");
  await press(page, "Lineup");
  await press(page, /^Plot 1 *$/);
  await expectText(page, ".lineup > p", /You found it|The real one is number/);
  await expect.poll(() => page.locator('.suspects [data-role="real"]').count()).toBe(1);
  await press(page, "New lineup");
  await expectText(page, ".lineup > p", /Pick the one/);
});

test("every page fits a phone, and is accessible", async () => {
  const page = await open("mtcars", "mpg~wt*hp+factor(cyl)", {
    viewport: { width: 360, height: 700 },
  });
  await page.getByLabel("Time order").selectOption({ label: "qsec" });
  for (const chip of await page.locator(".check-pages button").all()) {
    await chip.click();
    await page.locator(".check-card .plot, .formal-tests table, .suspects").first().waitFor();
    const overflow = await page
      .locator("main")
      .evaluate((main) => main.scrollWidth - main.clientWidth);
    expect(overflow).toBe(0);
    await expectAccessible(page);
  }
});
