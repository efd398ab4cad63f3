import { expect, test } from "vitest";
import { paste, textOf } from "./browser.js";
import { canvasImitation, useCourse } from "./course.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const course = useCourse(browser);
const equation = ".fitted-equation";
const framed = (source, more = "") =>
  `<iframe src="${source}" width="500" height="450" style="border: 0" ${more}></iframe>`;
const frameOf = async (page) => (await page.waitForSelector("iframe")).contentFrame();

async function typeTable(frame) {
  await frame.getByRole("button", { name: "Open…" }).click();
  await frame.getByLabel("Or paste or type a table").fill("x,y\n1,2\n2,4\n3,7");
  await frame.getByRole("button", { name: "Read this text" }).click();
  await expectText(frame, equation, "−0.6667 + 2.5 x");
}

test("a cross-origin frame of 500 × 450 shows the plot at once, and keeps nothing", async () => {
  const source = `${browser.address}#example=galton`;
  const page = await course.open(framed(source));
  const frame = await frameOf(page);
  await expectText(frame, equation, "23.94 + 0.6463 parent");
  const plot = await frame.locator(".picture .plot").boundingBox();
  expect(plot.y + plot.height).toBeLessThan(458);
  expect(plot.height).toBeGreaterThan(200);

  await typeTable(frame);
  expect(
    await frame.evaluate(async () => [
      document.documentElement.scrollWidth <= innerWidth,
      location.href,
      localStorage.length,
      await indexedDB.databases(),
    ]),
  ).toEqual([true, source, 0, []]);
  await expectAccessible(frame);
});

test("the frame reports its height, which settles, and follows the view down as well as up", async () => {
  const page = await course.open(canvasImitation + framed(`${browser.address}?panels=fit,data`));
  const frame = await frameOf(page);
  const spare = () =>
    frame.evaluate(() => innerHeight - document.body.getBoundingClientRect().height);
  const settled = async (isDue) => {
    await expect.poll(async () => isDue(await page.evaluate("heights.at(-1)"))).toBe(true);
    await expect.poll(async () => Math.abs(await spare())).toBeLessThan(1);
    return page.evaluate("heights.at(-1)");
  };
  const tall = await settled((height) => height > 900);
  await frame.getByRole("tab", { name: "Data" }).click();
  await frame.getByRole("grid").waitFor();
  await settled((height) => height < tall);
  await frame.getByRole("tab", { name: "Fit" }).click();
  expect(await settled((height) => height === tall)).toBe(tall);
});

test("with only allow-scripts, and so no storage or clipboard, it fits, filters and shares", async () => {
  const page = await course.open(framed(course.site, 'sandbox="allow-scripts"'));
  const frame = await frameOf(page);
  await expectText(frame, equation, "37.29 − 5.344 wt");
  await frame.getByRole("tab", { name: "Data" }).click();
  await frame.getByRole("button", { name: "Filter" }).click();
  await frame.locator(".table-side input").fill("wt > 3");
  await page.keyboard.press("Enter");
  await expectText(frame, ".row-count", "20 of 32 rows");
  await frame.getByRole("tab", { name: "Fit" }).click();
  await typeTable(frame);
  await frame.getByRole("button", { name: "Share" }).click();
  await frame.getByRole("button", { name: "Copy link" }).click();
  const link = await frame.getByLabel("Text to copy by hand").inputValue();
  await expectText(await browser.open(link), equation, "−0.6667 + 2.5 x");
  // Chromium logs each refusal of the clipboard.
  const others = browser.errors.splice(0).filter((error) => !/permissions policy/i.test(error));
  expect(others).toEqual([]);
});

test("locks hold against controls, keys, pastes and views that know nothing of them", async () => {
  const page = await browser.open(`${browser.address}?allow=rows#example=cars&view=data`);
  await expectText(page, "[role=grid]", "1 4 2 2 4 10");
  for (const name of ["Open…", "Add a row", "Add a column", /^Delete/]) {
    expect(await page.getByRole("button", { name }).count()).toBe(0);
  }
  await expect.poll(() => textOf(page, ".locked-formula")).toBe("dist ~ speed");
  await page.locator(".locked-formula").click();
  await paste(page, "x,y\n1,2\n2,4\n3,7");
  await page.getByRole("gridcell").nth(1).click();
  await page.keyboard.type("99\n");
  await page.keyboard.press("Delete");
  await expectText(page, ".grid-refusals", "has locked the table");
  await expect.poll(() => textOf(page, "[role=grid]")).toContain("1 4 2 2 4 10 3 7 4");
  await page.getByRole("button", { name: /^Exclude/ }).click();
  await expectText(page, ".row-count", "49 of 50 rows");

  await page.getByRole("button", { name: "Scatterplots" }).click();
  await page.getByRole("button", { name: "Fit speed against dist" }).click();
  await expectText(page, ".alert", "has locked the model");
  expect(await textOf(page, ".locked-formula")).toBe("dist ~ speed");
});

test("the Embed dialog previews what its iframe and its tag then show in a course page", async () => {
  const page = await browser.open(course.site);
  await paste(page, "x\ty\n1\t2\n2\t4\n3\t7");
  await expectText(page, equation, "−0.6667 + 2.5 x");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Embed…" }).click();
  const dialog = page.getByRole("dialog", { name: "Embed" });
  const preview = dialog.getByRole("region", { name: "Preview" });
  await preview.getByRole("tablist").waitFor();
  await expectText(dialog, ".caution", "others cannot open it");

  await dialog.getByRole("button", { name: "One plot" }).click();
  await dialog.getByLabel("Equation", { exact: true }).check();
  await dialog.getByText("Add a question").click();
  await dialog.getByLabel("Title").fill('"><b>Week 3');
  await expectText(preview, ".explorer", /^Results "><b>Week 3 3 rows in use .*2\.5 x/);
  await preview.locator(".result[aria-busy=false]").waitFor();
  await expectAccessible(page);
  const html = dialog.getByRole("textbox", { name: "HTML" });
  const iframe = await html.inputValue();
  await dialog.getByLabel("Write it as").selectOption("tag");
  const host = await course.open(`${iframe}\n${await html.inputValue()}`);
  for (const shown of [host.frameLocator("iframe"), host]) {
    await expectText(shown, ".explorer", /^Results "><b>Week 3 3 rows in use .*2\.5 x/);
    // Only the aids are left, which show on hover or focus.
    const controls = shown.locator(".explorer :is(button, table, textarea, select)");
    expect(
      await controls.evaluateAll((all) => all.map((one) => one.title || one.textContent)),
    ).toEqual(["Glossary", "Summary and table"]);
  }

  await dialog.getByLabel("Address of a published copy").fill("example.edu/stats/");
  await expect
    .poll(() => html.inputValue())
    .toContain('import "https://example.edu/stats/element.js"');
});
