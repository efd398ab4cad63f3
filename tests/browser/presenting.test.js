import { expect, test } from "vitest";
import { readLink } from "../../web/document/link";
import { paste, press, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const picture = ".picture .plot";
/** With every tooltip and accessible name. */
const markupOf = (page) => page.locator(".explorer").innerHTML();

async function sharedLink(page) {
  await page.getByText("Link copied.").waitFor();
  const link = () => page.getByRole("textbox", { name: "Link" }).inputValue();
  await expect.poll(link).toMatch(/#v2=/);
  return link();
}

test("an assignment carries its question, and reveals its parts one by one", async () => {
  const page = await browser.open();
  await press(page, "Share");
  await page.getByText("Add a question").click();
  await expectText(page, "dialog", "This is not exam security");
  await page.getByLabel("Title").fill("Week <b>3</b>");
  await page.getByLabel("Question").fill("Guess the slope.");
  await page.locator("dialog").getByLabel("Fitted line").selectOption("untilRevealed");
  await page.getByRole("combobox", { name: /^Numbers/ }).selectOption("untilRevealed");
  await page.getByLabel("Remedies").selectOption("forGood");
  await expectAccessible(page);

  const student = await browser.open(await sharedLink(page));
  await expectText(
    student,
    ".assignment",
    "Week <b>3</b> Guess the slope. Hidden here: the remedies.",
  );
  await expectText(
    student,
    ".meaning",
    "1,000 lb in wt is associated with an average mpg that is ___ mpg",
  );
  const ticks = await textOf(student, picture);
  const lines = student.locator(`${picture} :is(.plot-fit, .plot-confidence)`);
  expect(await lines.count()).toBe(0);
  await press(student, "Reveal the fit");
  await expect.poll(() => lines.count()).toBe(2);
  await expect.poll(() => textOf(student, picture)).toBe(ticks);
  expect(await markupOf(student)).not.toContain("5.344");
  await press(student, "Reveal the numbers");
  await expectText(student, ".fitted-equation", "37.29 − 5.344 wt");

  await student.getByRole("tab", { name: "Assumptions" }).click();
  await expectText(student, ".headline", "Start with linearity");
  expect(await student.locator(".remedies").count()).toBe(0);
  await press(student, "Share");
  await student.getByText("Add a question").click();
  expect(await student.getByLabel("Remedies").isDisabled()).toBe(true);
});

test("what is hidden shows in no view, tooltip or export", async () => {
  const page = await browser.open("hide=fit,numbers,sentences,verdicts,remedies");
  // The slope, intercept, r, R², s, t and F of mpg ~ wt, and the marks of a verdict.
  const answers =
    /(?<![\d.])(5\.344|37\.2[89]|0\.867[67]|0\.7528|3\.04[56]|9\.559|91\.3[78])|data-tone|tab-dot|class="remedies"/;
  const answersShown = async () =>
    (await markupOf(page))
      .replace(/ (d|transform|style|viewBox|c?[xy]\d?)="[^"]*"/g, "")
      .match(answers)?.[0];
  const settled = () => expect.poll(() => page.locator(".empty, [aria-busy=true]").count()).toBe(0);

  await page.locator(picture).focus();
  await page.keyboard.press("ArrowRight");
  await expectText(page, ".row-tip", "mpg");
  expect(await textOf(page, ".row-tip")).not.toMatch(/fitted|residual/);
  expect(await page.locator(picture).getAttribute("aria-label")).not.toMatch(/fitted/);
  await press(page, "Export");
  await page.locator("dialog .plot").first().waitFor();
  expect(await page.locator("dialog .plot-fit").count()).toBe(0);
  expect(await textOf(page, "dialog")).not.toMatch(/Coefficient|fitted values/);
  await page.keyboard.press("Escape");

  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await page.locator("[role=tabpanel] > *").first().waitFor();
    await settled();
    expect(await answersShown(), await tab.innerText()).toBeUndefined();
  }
  expect(await page.locator(".live-fit .plot-fit").count()).toBe(0);
  await press(page, "Correlations");
  await expectText(page, ".withheld", "hides the numbers");
});

/** Each is a link, and what must be in the page before it is judged. */
const sweep = [
  ["example=mtcars&view=tests", ".hypotheses"],
  ["example=mtcars&view=tests&tests.topic=sums", ".test-outcome"],
  ["example=mtcars&view=tests&tests.topic=terms", ".hypotheses"],
  ["example=mtcars&view=tests&tests.topic=working", ".test-picture .plot"],
  ["example=mtcars&view=predict", ".predict-view"],
  ["example=mtcars&view=compare", ".compare-plot .plot"],
  ["example=births&view=fit", "[aria-label=Classification]"],
  ["example=births&view=tests&tests.topic=likelihoodRatio", ".hypotheses"],
  ["example=hair", ".cell-counts"],
  ["example=huron&method=arima&fitting.time=year&order=1,0,0", ".series-figure .plot"],
  ["example=puromycin", ".picture .plot"],
  ["example=cars&method=bisquare", ".picture .plot"],
  ["example=cars&method=quantile", ".picture .plot"],
  ["example=cars&method=loess", ".picture .plot"],
  ["example=mtcars&formula=mpg~s(wt)&method=gam", ".picture .plot"],
  ["example=columbus&method=spatialLag&coordinates=east,north", ".picture .plot"],
  ["example=mtcars&formula=factor(gear)~mpg&method=multinomial", "[aria-label=Classification]"],
  ["example=mtcars&formula=cbind(mpg,hp)~wt&view=tests", ".hypotheses"],
];

test("the other views and the methods’ panels keep back what is hidden", async () => {
  const page = await browser.open();
  await page.locator(picture).waitFor();
  const count = (selector) => page.locator(`main :is(${selector})`).count();
  async function visit(link, ready, hidden) {
    await page.evaluate(
      (hash) => location.assign(`#${hash}`),
      `${link}&hide=${hidden}&title=${encodeURIComponent(link + hidden)}`,
    );
    await expectText(page, ".assignment", link + hidden);
    await expect.poll(() => count(ready), { message: link }).toBeGreaterThan(0);
    await expect.poll(() => count(".empty, [aria-busy=true]")).toBe(0);
  }
  const words = () =>
    page.locator("[role=tabpanel]").evaluate((view) => {
      const copy = view.cloneNode(true);
      for (const given of copy.querySelectorAll(".plot-tick, .dial, .row-field")) given.remove();
      const named = [...copy.querySelectorAll("[aria-label], [title]")];
      return [copy.textContent, ...named.map((one) => one.ariaLabel ?? one.title)].join(" ");
    });

  for (const [link, ready] of sweep) {
    await visit(link, ready, "fit,numbers,sentences,verdicts,remedies");
    expect(await words(), link).not.toMatch(/\d\.\d{3}|lowest AIC|evidence (that|of)/);
    const parts =
      "table, .plot-fit, .plot-confidence, .correlograms, .conclusion, .remedies, .suggestion";
    expect(await count(parts), link).toBe(0);
  }
  // A multinomial fit's dots lie on its curves.
  await visit("example=mtcars&formula=factor(gear)~mpg&method=multinomial", ".results", "fit");
  await expectText(page, ".picture .plot", /345.*gear|3 4 5.*gear/);
  expect(await textOf(page, ".picture")).not.toMatch(/Probability|curve/);
  await visit("example=births", ".roc-plot .plot", "numbers");
  expect(await words()).not.toMatch(/area under/);
  await visit("example=puromycin", ".picture .plot-fit", "numbers");
  expect(await count(".start-panel")).toBe(0);
  await visit("example=huron&method=arima&fitting.time=year&order=1,0,0", ".orders", "verdicts");
  expect(await words()).not.toMatch(/lowest AIC|Ljung-Box/);
  await visit("example=huron&method=arima&fitting.time=year&order=1,0,0", ".orders p", "remedies");
  await expectText(page, ".orders", "lowest AIC");
  expect(await count(".orders button")).toBe(0);
});

test("a link leaves behind what was set for a column that it lacks", async () => {
  const page = await browser.open();
  const tab = (name) => page.getByRole("tab", { name }).click();
  const formula = page.getByLabel("Formula", { exact: true });
  const rows = Array.from(
    { length: 12 },
    (_, i) => `${(i * 7) % 11},${i % 2 ? "secret" : "plain"},${(i * 5) % 13}`,
  );
  await paste(page, ["x,ward,y", ...rows].join("\n"));
  await expectText(page, ".fitted-equation", /x/);
  await formula.fill("y ~ x + ward");
  await tab("Tests");
  await page.getByRole("combobox", { name: /^Coefficient/ }).selectOption("wardsecret");
  await press(page, "Hypothesis");
  await page.getByLabel("Null hypothesis").fill("wardsecret = 0");
  await tab("Predict");
  await page
    .locator(".predict-view")
    .getByRole("combobox", { name: /^ward/ })
    .selectOption("secret");
  await press(page, "Many rows");
  await page.getByLabel("Paste or type").fill("x,ward\n4321,secret");
  await page.locator(".row-source .primary").click();
  await expectText(page, ".predict-view", "1 new row");
  await formula.fill("y ~ x");
  await page.getByText("More options").click();
  await page.getByRole("button", { name: /^Present/ }).click();
  await page.getByLabel("Lay the fit out").check();
  await page.keyboard.press("Escape");

  await press(page, "Share");
  const held = async (link) => JSON.stringify(await readLink(link.split("#")[1]));
  const trimmed = await held(await sharedLink(page));
  expect(trimmed).toContain("4321");
  expect(trimmed).not.toMatch(/secret|ward/);
  await page.getByLabel("Of the data, send").selectOption("model");
  await expectText(page, "dialog", "fitted model and no rows");
  const link = await sharedLink(page);
  expect(await held(link)).not.toMatch(/secret|ward|4321/);
  const other = await browser.open(link);
  await other.getByRole("tab", { name: "Fit" }).click();
  await expectText(other, ".as-summary", /lm\(formula = y ~ x\) Residuals: none.* R-squared/);
});

test("titles, ranges, the summary and large type are set, and reopen", async () => {
  const page = await browser.open();
  await page.locator(`${picture} .plot-fit`).waitFor();
  const typeSize = (where) =>
    where.locator(picture).evaluate((plot) => Number.parseFloat(getComputedStyle(plot).fontSize));
  const ordinary = await typeSize(page);
  await page.getByText("More options").click();
  await page.getByRole("button", { name: /^Present/ }).click();
  await page.getByLabel("Plot title").fill("Heavy cars");
  await page.getByLabel("x label").fill("Weight");
  await page.getByLabel("Show x = 0").check();
  await page.getByLabel("y to").pressSequentially("60.5");
  await page.getByLabel("Lay the fit out").check();
  await page.getByLabel("Large type").check();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await press(page, "Share");
  const other = await browser.open(await sharedLink(page));
  await expectText(other, picture, /^0 2 4 0 .*60 Weight mpg Heavy cars$/);
  await expectText(other, ".as-summary", "wt -5.3445 0.5591 -9.559 1.29e-10 ***");
  expect(await typeSize(other)).toBeGreaterThan(1.5 * ordinary);
  const zero = await other.locator(`${picture} .plot-tick`).first().boundingBox();
  for (const mark of [".plot-fit", ".plot-confidence"]) {
    const { x } = await other.locator(`${picture} ${mark}`).boundingBox();
    expect(Math.abs(x - (zero.x + zero.width / 2))).toBeLessThan(8);
  }
  await expectAccessible(other);
});
