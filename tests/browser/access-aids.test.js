// What WCAG asks for and axe-core cannot see: reachable tips, kept focus, announcements, a still view.
import { expect, test } from "vitest";
import { paste, press } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const focused = (page) =>
  page
    .locator("regression-explorer")
    .evaluate(({ shadowRoot: { activeElement: it } }) => it?.ariaLabel ?? it?.textContent);
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test("a row's tip can be reached over other dots, stays, and goes with Escape", async () => {
  const page = await browser.open();
  // So close together that there is a dot wherever the pointer is.
  const rows = Array.from({ length: 1600 }, (_, i) => `${i % 40}\t${Math.floor(i / 40)}`);
  await page.clock.install();
  await paste(page, ["x\ty", ...rows].join("\n"));
  await page.getByRole("application", { name: "Scatterplot of y against x" }).waitFor();
  await page.locator(".result[aria-busy=false]").waitFor();
  const tip = page.locator(".row-tip");
  const [x, y] = middleOf(await page.locator(".picture .plot").boundingBox());
  await expect.poll(() => page.mouse.move(x, y).then(() => tip.count())).toBe(1);
  const first = await tip.innerText();

  // The page's time stands still from here, so that a slow machine makes no halt on the way.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(...middleOf(await tip.boundingBox()), { steps: 12 });
  await page.clock.resume();
  await page.clock.fastForward(5000);
  expect(await tip.evaluate((box) => box.matches(":hover"))).toBe(true);
  await expect.poll(() => tip.innerText()).toBe(first);

  await page.mouse.move(x, y + 60);
  await expect.poll(() => tip.innerText()).not.toBe(first);
  await page.keyboard.press("Escape");
  await tip.waitFor({ state: "detached" });
});

test("a button keeps the focus when it goes off, and hands it on when it goes away", async () => {
  const page = await browser.open("example=mtcars&formula=mpg~wt&view=compare");
  await page.getByRole("region", { name: "Measures of fit" }).waitFor();
  await button(page, "Pin this model").press("Enter");
  await page.getByLabel("Formula", { exact: true }).fill("mpg ~ wt + hp");
  await expectText(page, ".announcer", /Model B is mpg ~ wt \+ hp\. Model B does best by/);
  await button(page, "Unpin model A").press("Enter");
  await expect.poll(() => focused(page)).toBe("Pin this model");

  await press(page, "Undo");
  await button(page, "Redo").press("Enter");
  await expect.poll(() => button(page, "Redo").isDisabled()).toBe(true);
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Redo");
});

test("a dialog that a paste opened leaves the page at its top", async () => {
  const page = await browser.open("", { viewport: { width: 375, height: 600 } });
  await paste(page, "x\ty\n1\t2\n2\t4\n3\toops\n4\t7\n5\t9\n6\t13");
  await button(page, "Use this data").press("Enter");
  await expectText(page, ".fitted-equation", "predicted y");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.each([1280, 375])(
  "a longer count of rows leaves the view in place at %i px",
  async (width) => {
    const page = await browser.open("example=mtcars", { viewport: { width, height: 800 } });
    const top = async () => (await page.getByRole("tabpanel").boundingBox()).y;
    await expectText(page, ".row-count", "32 rows");
    const before = await top();
    const plot = page.locator(".picture .plot:has(canvas)");
    for (const key of ["Home", "Enter"]) await plot.press(key);
    await button(page, "Exclude").press("Enter");
    await expect.poll(() => focused(page)).toMatch(/^(Restore|Glossary)$/);
    await expectText(page, ".row-count", "31 of 32 rows");
    for (const key of ["End", "Enter"]) await plot.press(key);
    await expectText(page, ".row-count", /1 selected.*1 excluded/);
    expect(await top()).toBeCloseTo(before, 0);
    await expectAccessible(page);
  },
);

test("the scatterplot matrix has one table of all its columns", async () => {
  const page = await browser.open("example=trees&view=data&dataPane=scatterplots");
  await press(page, "Summary and table");
  await expectText(page, "dialog", /height runs from 63 to 87\..* 1 10\.3 8\.3 70 .*1 to 31 of 31/);
  await expectAccessible(page);
});

test("groups' bands differ in the dash of their edges", async () => {
  const page = await browser.open("example=penguins");
  const bands = page.locator(".picture .plot-confidence");
  await expect.poll(() => bands.count()).toBe(3);
  const edges = await bands.evaluateAll((all) =>
    all.map((band) => getComputedStyle(band)).map((s) => s.stroke !== "none" && s.strokeDasharray),
  );
  expect(new Set(edges.filter(Boolean)).size).toBe(3);
});
