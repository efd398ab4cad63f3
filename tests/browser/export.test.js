import { readFile } from "node:fs/promises";
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();

async function exportDialog(link, options) {
  const page = await browser.open(link, options);
  await expectText(page, ".fitted-equation", "predicted");
  await page.locator(".residual-plots .plot").last().waitFor();
  await page.getByRole("button", { name: "Export" }).click();
  return page;
}

async function saved(page, button) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFile(await (await download).path());
}

test("a plot is saved as a light, vector SVG and as a PNG, even from a dark page", async () => {
  const page = await exportDialog("example=anscombe", { colorScheme: "dark" });
  const svg = String(await saved(page, "Save as SVG"));
  expect(svg).toMatch(/<title>Scatterplot of y1 against x1/);
  expect(svg.match(/fill="rgb\(47, 57, 68\)"/g)).toHaveLength(11);
  expect(svg).not.toMatch(/<image|var\(|class=/);
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Plot" }).selectOption({ index: 2 });
  expect(String(await saved(page, "Save as SVG"))).toMatch(/Normal quantile/);
  const png = await saved(page, "Save as PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2000]);
});

test("the data comes with its fitted values, and the R script with the fitted rows", async () => {
  const page = await exportDialog("example=penguins&formula=mass~species");
  const table = await readTable(await saved(page, "Save the data"));
  expect(table.rowCount).toBe(344);
  // The first rows are Adélie penguins, whose mean mass this is. The fourth has no mass.
  expect([...table.values("fitted").slice(2, 5)]).toEqual([
    expect.closeTo(3700.662252, 5),
    Number.NaN,
    expect.closeTo(3700.662252, 5),
  ]);

  const script = String(await saved(page, "Save an R script"));
  expect(script).toContain("c(1L, 2L, 3L, 5L, ");
  expect(script).toContain('levels = c("Adelie", "Chinstrap", "Gentoo")');
  expect(script).toContain("lm(mass ~ species, data = data)");
  expect(script).not.toContain("island");
});
