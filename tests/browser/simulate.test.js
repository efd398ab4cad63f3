import { readFile } from "node:fs/promises";
import { fit, simulateTable } from "regression-explorer";
import { expect, test } from "vitest";
import { press, textOf } from "./browser.js";
import { slide } from "./lesson-page.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const caption = ".sample-pictures figure:nth-child(2) figcaption";
const ticks = (page) =>
  page.locator(".sample-pictures figure:first-child .plot-tick").allTextContents();
const slopeOf = async (truth) => (await fit(await simulateTable(truth), "y ~ x")).coefficients[1];

/** Every count that the histogram's caption goes through, as a button is pressed. */
async function countsShown(page, button, last) {
  await page.locator(caption).evaluate((element) => {
    globalThis.seen = new Set();
    const note = () => globalThis.seen.add(/[\d,]+/.exec(element.textContent)[0]);
    new MutationObserver(note).observe(element, { characterData: true, subtree: true });
  });
  await press(page, button);
  await expectText(page, caption, `what ${last} samples`);
  return page.evaluate(() => [...globalThis.seen]);
}

async function enter(page, name, value) {
  await page.getByRole("spinbutton", { name, exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

test("samples arrive on still axes, a dial is one undo, and the address holds it all", async () => {
  const page = await browser.open("simulate=4&layout=even&view=simulate");
  await expectText(page, ".conclusion", /of 200 samples.*within chance/);
  await expectAccessible(page);
  const before = await ticks(page);
  expect((await countsShown(page, "Draw 1,000", "1,200")).length).toBeGreaterThan(1);
  expect(await ticks(page)).toEqual(before);

  await slide(page, "Correlated errors", 0.8);
  await expectText(page, ".conclusion", /less than the 95%/);
  await expectText(page, ".announcer", /Coefficient of x.*less than the 95%/);
  await expect
    .poll(() => new URL(page.url()).hash)
    .toBe("#simulate=4&layout=even&autocorrelation=0.8&view=simulate&simulating.count=1200");
  const classmate = await browser.open(page.url());
  await expectText(classmate, ".coverage", await textOf(page, ".coverage"));
  await press(page, "Undo");
  await expectText(page, ".conclusion", /of 1,200 samples.*within chance/);

  await press(page, "Next miss");
  const field = page.getByRole("spinbutton", { name: "Sample shown" });
  await expect.poll(() => field.inputValue()).not.toBe("1");
  const slope = await slopeOf({ seed: 4, layout: "even", sample: +(await field.inputValue()) });
  expect(slope.confLow > 0.5 || slope.confHigh < 0.5).toBe(true);
  await press(page, "Open this sample as the data");
  await expectText(page, ".result", String(Number(slope.estimate.toPrecision(4))));
});

test("more predictors change the formula, and a shared link holds no rows", async () => {
  const page = await browser.open("simulate=2&n=500&view=simulate", { reducedMotion: "reduce" });
  await page.locator(".coverage").waitFor();
  expect(await countsShown(page, "Draw 100", "300")).toEqual(["300"]);
  await page.getByRole("combobox", { name: "Predictors" }).selectOption("3");
  await enter(page, "Slope of x3", -4);
  await expectText(page, ".coverage", /Coefficient of x3\s*−4\s*−[34]\./);
  await press(page, "Share");
  await expectText(page, "dialog", /true model and its seed/);
});

test("a simulated sample is saved as its recipe, and exported as its rows", async () => {
  const page = await browser.open("simulate=9&n=12&law=heavy");
  await page.locator(".result").waitFor();
  async function saved(dialog, button) {
    await press(page, dialog);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    await page.keyboard.press("Escape");
    return readFile(await download.path(), "utf8");
  }
  expect(JSON.parse(await saved("Share", "Save as a file"))).toMatchObject({
    data: { simulated: true },
    settings: { simulation: { seed: 9, n: 12, law: "heavy" } },
  });
  const y = (await simulateTable({ seed: 9, n: 12, law: "heavy" })).values("y");
  expect(await saved("Export", "Save the data with fitted values")).toContain(String(y[11]));
  expect(await saved("Export", "Save an R script")).toContain("lm(y ~ x");
});

test("the reader's own fit is taken for the truth, and one of its samples opens", async () => {
  const page = await browser.open("example=mtcars&formula=log(mpg)~wt+factor(cyl)&view=simulate");
  await expectText(page, ".coverage", /Coefficient of wt\s*−0\.1762/);
  await enter(page, "wt", 5);
  await expectText(page, ".coverage", /Coefficient of wt\s*5\s*[45]\./);
  await expectAccessible(page);
  await press(page, "Open this sample as the data");
  await expectText(page, ".result", /wt\s*(4\.9|5\.0)/);
  await expect.poll(() => textOf(page, ".row-count")).toMatch(/^32 rows/);
});

test("Ctrl+Z undoes a dial's move while the dial has the focus", async () => {
  const page = await browser.open("simulate=1&view=simulate");
  const dial = page.getByRole("slider", { name: "Curvature" });
  await dial.press("ArrowRight");
  await expect.poll(() => dial.inputValue()).toBe("0.1");
  await dial.press("Control+Z");
  await expect.poll(() => dial.inputValue()).toBe("0");
});

test("an opened sample keeps the columns that the method's options name", async () => {
  const page = await browser.open("example=columbus&view=simulate");
  await press(page, "Open this sample as the data");
  await expectText(page, "select[aria-label='Data set']", /Sample 1, simulated/);
  await expectText(page, ".spatial-reading", /Moran’s I is/);
});

test("it says why there are no samples, and keeps a hidden fit hidden", async () => {
  const page = await browser.open("example=mtcars&method=huber&view=simulate");
  await expectText(page, ".simulate", /fitted by least squares/);
  await press(page, "Start from scratch");
  await expectText(page, ".conclusion", /of 200 samples/);
  const hidden = await browser.open("example=mtcars&view=simulate&hide=fit");
  await expectText(hidden, "[role=tabpanel]", /^This link hides the fit\.$/);
});

test("the tabs fit one line of a phone and of a small frame", async () => {
  const page = await browser.open("example=mtcars&view=simulate");
  await page.locator(".coverage").waitFor();
  for (const width of [360, 500, 600, 770]) {
    await page.setViewportSize({ width, height: 700 });
    const boxes = await Promise.all(
      (await page.getByRole("tab").all()).map((tab) => tab.boundingBox()),
    );
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
    expect(boxes[0].height).toBeLessThan(40);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
      0,
    );
  }
});
