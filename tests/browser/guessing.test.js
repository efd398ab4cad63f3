import { expect, test } from "vitest";
import { press } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const guessAt = (formula, more = "", options = {}) =>
  browser.open(`example=mtcars&formula=${formula}&guessing.open=true${more}`, options);
const equation = (page, name = "Guess 1") => page.getByLabel(`Equation of ${name}`);
const expectEquation = (page, expected, name) =>
  expect.poll(() => equation(page, name).inputValue()).toMatch(expected);
const handle = (page, number) => page.getByRole("slider", { name: `Handle ${number}` });
const heightOf = async (grip) => Number(await grip.getAttribute("aria-valuenow"));
const setFormula = (page, formula) => page.getByLabel("Formula", { exact: true }).fill(formula);

async function middleOf(grip) {
  const { x, y, width, height } = await grip.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, grip, across, down) {
  const { x, y } = await middleOf(grip);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 5 });
  await page.mouse.up();
  return { x: x + across, y: y + down };
}

const expectAt = (grip, { x, y }) =>
  expect
    .poll(async () => {
      const now = await middleOf(grip);
      return Math.hypot(now.x - x, now.y - y);
    })
    .toBeLessThan(2.5);

// The sums are R's, such as with(mtcars, sum((mpg - 37 + 5 * wt)^2)).
test("a line is typed and dragged, with true squares and one undo for a drag", async () => {
  const page = await browser.open("example=mtcars&formula=mpg~wt");
  await press(page, "Try your own");
  await expectEquation(page, /^mpg = 18 \+ 0 wt$/);
  await expect.poll(() => page.locator(".chip:focus").innerText()).toBe("Try your own");
  await equation(page).fill("37 - 5x");
  await expectText(page, ".sum-bar", /^303.5 \S+% above the least$/);
  await expectText(page, ".best-fit", /278.3 the least possible/);
  await expectText(page, ".announcer", /Sum of squares 303.5/);

  const boxes = await page
    .locator(".plot-misses > path")
    .evaluateAll((paths) => paths.map((path) => [path.getBBox().width, path.getBBox().height]));
  expect(boxes).toHaveLength(32);
  for (const [width, height] of boxes) expect(width).toBeCloseTo(height, 2);

  const other = await middleOf(handle(page, 2));
  await expectAt(handle(page, 1), await drag(page, handle(page, 1), 0, 60));
  await expectAt(handle(page, 2), other);
  await expectEquation(page, /^mpg = \d+(\.\d\d?)? − \d\.\d{1,3} wt$/);
  await press(page, "Undo");
  await expectEquation(page, /^mpg = 37 − 5 wt$/);

  const place = page.getByRole("slider", { name: "Place on the surface" });
  await expectAt(place, await drag(page, place, -30, -30));
  await expectEquation(page, /^mpg = [23]\d\S* − [0-3]/);

  await equation(page).fill("37 - 5 weight");
  await equation(page).press("Enter");
  await expectText(page, ".guesses [role=alert]", /“weight” is not a term.*“wt”/);
  await expectAccessible(page);
});

test("guesses are kept in the link, and follow the model", async () => {
  const page = await guessAt("mpg~wt");
  await equation(page).fill("37 - 5 wt");
  await expectText(page, ".sum-bar", /^303.5/);
  await press(page, "Add a guess");
  await page.getByLabel("Name of guess 2").fill("Level");
  await equation(page, "Level").fill("20");
  await expectText(page, ".guess-list > :nth-child(2) .sum-bar", /^1126/);
  const lines = await page
    .locator(".guess-frame .plot-fit")
    .evaluateAll((paths) =>
      paths
        .map((path) => getComputedStyle(path))
        .map(({ stroke, strokeDasharray }) => [stroke, strokeDasharray]),
    );
  expect(new Set(lines.flat()).size).toBe(6);

  const before = page.url();
  await setFormula(page, "mpg ~ wt + hp + qsec");
  await expectEquation(page, /^mpg = 37 − 5 wt \+ 0 hp \+ 0 qsec$/);
  await expectText(page, ".guesses > .hint", /held as in Level: \(Intercept\) at 20, qsec at 0/);
  await expectText(page, ".sum-bar", /^303.5/);
  await setFormula(page, "mpg ~ hp");
  await expectText(page, ".guesses", /Set aside: 1 equation/);
  await setFormula(page, "mpg ~ hp + wt");
  await expectEquation(page, /^mpg = 37 \+ 0 hp − 5 wt$/);

  await expect.poll(() => page.url()).not.toBe(before);
  await page.waitForTimeout(600);
  const copy = await browser.open(page.url());
  await expectEquation(copy, /^mpg = 37 \+ 0 hp − 5 wt$/);
  await expectEquation(copy, /^mpg = 20 /, "Level");
});

test("a hidden fit is not given away, and other methods have no guessing", async () => {
  const page = await guessAt("mpg~wt", "&reveal=fit,numbers,sentences");
  await expectText(page, ".sum-bar", /^1266$/);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/278|37\.2|5\.34|least|Best fit/);
  await expect.poll(() => page.locator(".guess-frame .plot-fit, .guesses .plot").count()).toBe(1);
  await press(page, "Reveal the best fit");
  await expectText(page, ".best-fit", /278.3/);
  await page.locator(".guesses .plot").waitFor();

  await page.goto(`${browser.address}#example=mtcars&formula=mpg~wt&guessing.open=true&hide=fit`);
  await expectText(page, ".sum-bar", /^1266$/);
  expect(await page.getByRole("button", { name: "the best fit" }).count()).toBe(0);

  await page.goto(
    `${browser.address}#example=mtcars&formula=mpg~wt&guessing.open=true&method=huber`,
  );
  await page.locator(".picture:not(.guess-picture)").waitFor();
  expect(await page.getByRole("button", { name: "Try your own" }).count()).toBe(0);
});

test("a plane has three handles, which move by pointer and key without turning the box", async () => {
  const page = await guessAt("mpg~wt+hp");
  await handle(page, "3 of 3").waitFor();
  const still = await middleOf(handle(page, 3));
  await expectAt(handle(page, 1), await drag(page, handle(page, 1), 0, -50));
  await expectAt(handle(page, 3), still);
  const height = await heightOf(handle(page, 2));
  await handle(page, 2).press("Shift+ArrowDown");
  await expect.poll(() => heightOf(handle(page, 2))).toBeLessThan(height - 1);
  await expectEquation(page, /^mpg = [\d.]+ − [\d.]+ wt − [\d.]+ hp$/);
  await expectAccessible(page);
});

test("on a phone, a finger moves one group's mean and leaves the others", async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await guessAt("mpg~factor(cyl)", "", phone);
  await handle(page, "2 of 3").scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(handle(page, 2));
  const session = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", [{ x, y }]],
    ["touchMove", [{ x, y: y - 40 }]],
    ["touchEnd", []],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expectEquation(page, /^mpg = 18 \+ [1-9][\d.]* \[cyl = 6\] \+ 0 \[cyl = 8\]$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
