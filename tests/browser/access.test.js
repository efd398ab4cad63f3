// A student's first job without a mouse or sight, and the aids that it rests on.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { paste, textOf } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const scores = [52, 55, 61, 60, 68, 71, 72, 80, 79, 88, 86, 95];
const homework = ["hours\tscore", ...scores.map((score, i) => `${i + 1}\t${score}`)].join("\n");
const isFocused = (target) => target.evaluate((element) => element.matches(":focus"));
const heard = (page, expected) => expectText(page, ".announcer", expected);
const expectTree = (target, expected) => expect.poll(() => target.ariaSnapshot()).toMatch(expected);

/** Presses `key` until the focus is on the control, where it must show and be in view. */
async function reach(page, role, name, key = "Tab") {
  const target = page.getByRole(role, { name }).first();
  await target.waitFor();
  for (let presses = 0; !(await isFocused(target)); presses++) {
    expect(presses, `presses to ${name}`).toBeLessThan(20);
    await page.keyboard.press(key);
  }
  const isShown = await target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { outlineStyle, opacity } = getComputedStyle(element);
    const top = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return outlineStyle !== "none" && opacity === "1" && element.contains(top);
  });
  expect(isShown, `the focus on ${name}`).toBe(true);
  return target;
}

test("the first job can be done with the keyboard, from roles, names and announcements", async () => {
  const page = await browser.open();
  const { keyboard } = page;
  await page.getByRole("application").first().waitFor();
  await paste(page, homework);
  await heard(page, "Fitted score ~ hours to 12 rows. Slope 3.75, R² 0.975.");

  await reach(page, "button", "Skip to the results");
  await keyboard.press("Enter");
  const reading = page.getByRole("region", { name: "The fit in numbers and words" });
  await expectTree(reading, /predicted score = 47\.86 \+ 3\.752 times hours/);
  await expectTree(
    reading,
    /term: r\s+- definition: "0\.9875"\s+- term: R²\s+- definition: "0\.9751"/,
  );

  await reach(page, "application", "Scatterplot of score against hours");
  await heard(page, /score runs from 52 to 95\..* The line rises from 51\.6 to 92\.9\./);
  await keyboard.press("End");
  await expectTree(page.getByRole("tooltip"), /Row 12[\s\S]*residual\s+- definition: "2\.115"/);

  const table = await reach(page, "region", "Coefficients");
  await keyboard.press("Enter");
  await expectTree(
    page.getByRole("dialog"),
    /Standard error \(SE\)\s+- definition: How much an estimate/,
  );
  await keyboard.press("Escape");
  await expect.poll(() => isFocused(table)).toBe(true);

  await reach(page, "application", "Residuals against fitted");
  await heard(page, "Row 10 is the highest, and row 11 the lowest.");

  await reach(page, "tab", "Fit", "Shift+Tab");
  await keyboard.press("ArrowRight");
  await expectTree(page.getByRole("tabpanel"), /status:\s+- paragraph: "No sign of trouble/);
  await reach(page, "tab", "Predict", "ArrowRight");
  await reach(page, "spinbutton", "hours");
  await keyboard.type("8");
  await expectTree(
    page.getByRole("status"),
    /At hours = 8, the predicted score is\s+- strong: "77\.88"/,
  );

  await reach(page, "tab", "Predict", "Shift+Tab");
  await reach(page, "tab", "Fit", "ArrowLeft");
  const opener = await reach(page, "button", "Summary and table: score by hours");
  await keyboard.press("Enter");
  await expectTree(page.getByRole("dialog"), /row "12 12 95"/);
  await reach(page, "button", "Save as CSV");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  const save = await reach(page, "button", "Save as PNG");
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  expect((await readFile(await download.path())).subarray(1, 4).toString()).toBe("PNG");
  expect(await isFocused(save)).toBe(true);
  await keyboard.press("Escape");
  await expect.poll(() => isFocused(opener)).toBe(true);
});

async function openTable(page, index = 0) {
  await page.locator(".plot-tool[title]").nth(index).click();
  await page.locator(".plot-account").waitFor();
  return textOf(page, "dialog");
}

test("a plot's table comes in pages, and saves whole", async () => {
  const page = await browser.open("example=penguins");
  expect(await openTable(page)).toMatch(
    /line for Gentoo rises.* 1 39\.1 18\.7 Adelie .*1 to 50 of 342/,
  );
  await page.getByRole("button", { name: "Earlier rows" }).click();
  await expectText(page, "dialog", "301 to 342 of 342");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as CSV" }).click(),
  ]);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(343);
  await page
    .getByRole("combobox", { name: "Table" })
    .selectOption({ label: "Confidence band for Gentoo" });
  await expectText(page, "dialog thead", /Low High/);
});

test("what a link hides is in no summary or table", async () => {
  const unfitted = await browser.open("hide=fit&residualSegments=true");
  const text = await openTable(unfitted);
  expect(text).toMatch(/Row wt \(1,000 lb\) mpg 1 2\.62 21 2 /);
  expect(text).not.toMatch(/line|band|falls/i);

  const unnumbered = await browser.open("hide=numbers&residualSegments=true");
  expect(await openTable(unnumbered)).toMatch(
    /The line falls\. Row wt \(1,000 lb\) mpg 1 2\.62 21 2 .*hides the numbers/,
  );
  await unnumbered.keyboard.press("Escape");
  expect(await openTable(unnumbered, 1)).not.toMatch(/\d/);
});

test("a term is explained by pointer and by touch, and its tip can be pointed at and dismissed", async () => {
  const page = await browser.open();
  await page.getByText("R²", { exact: true }).hover();
  await page.getByRole("tooltip").hover();
  await page.waitForTimeout(500);
  await expectText(page, ".term-tip", "The share of the response’s variation");
  await page.keyboard.press("Escape");
  await page.getByRole("tooltip").waitFor({ state: "detached" });

  const phone = await browser.open("", {
    viewport: { width: 320, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await phone.getByRole("columnheader", { name: "95% CI" }).locator("span").tap();
  const { x, width } = await phone.getByRole("tooltip").boundingBox();
  expect([x >= 0, x + width <= 320]).toEqual([true, true]);
  await expectAccessible(phone);
  await phone.getByRole("button", { name: "Glossary" }).tap();
  await phone.getByLabel("Find a term").fill("VIF");
  await expectText(phone, "dialog", "1 term found. Variance inflation factor (VIF) How many");
});

test("what is dragged can also be moved by single clicks", async () => {
  const page = await browser.open("example=cars");
  await page.getByRole("button", { name: "Try your own" }).click();
  const handle = page.locator(".plot-handle").first();
  const height = async () => Number(await handle.getAttribute("aria-valuenow"));
  const before = await height();
  await handle.click();
  await page.locator("[data-lifted]").waitFor();
  const { x, y } = await handle.boundingBox();
  await page.mouse.click(x + 16, y - 60);
  await expect.poll(height).toBeGreaterThan(before);
  expect(await page.locator("[data-lifted]").count()).toBe(0);

  const solid = await browser.open("example=trees");
  const walls = () => solid.locator(".plot-wall").getAttribute("d");
  await expect.poll(walls).toBeTruthy();
  const first = await walls();
  await solid.getByRole("button", { name: "turn left" }).click();
  await expect.poll(walls).not.toBe(first);
});

test("a lesson has its own title, and its plots and readouts have the same aids", async () => {
  const page = await browser.open("lesson=galton");
  await expect.poll(() => page.title()).toBe("Regression to the mean · Regression Explorer");
  expect(await openTable(page)).toMatch(/runs from .* 1 to 50 of \d+/);
});

test("in forced colours, a pressed switch and the chosen tab still show", async () => {
  const page = await browser.open("", { forcedColors: "active" });
  const style = (role, name, property) =>
    page
      .getByRole(role, { name })
      .first()
      .evaluate((element, key) => getComputedStyle(element)[key], property);
  expect(await style("button", "95% confidence band", "outlineStyle")).toBe("solid");
  expect(await style("button", "Move points", "outlineStyle")).toBe("none");
  expect(await style("tab", "Fit", "borderBottomStyle")).not.toBe(
    await style("tab", "Data", "borderBottomStyle"),
  );
});
