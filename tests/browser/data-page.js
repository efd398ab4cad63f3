// The Data view, as its tests drive it.
import { expect } from "vitest";
import { expectText } from "./suite.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The row's position and the column's count from 1. */
export const cell = (page, row, column) =>
  page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);

export const openMenu = (page, name) =>
  page.getByRole("columnheader").getByText(name, { exact: true }).first().click();

export const expectFit = (page, expected) => expectText(page, ".fitted-equation", expected);

/** Waits until the first rows read so, each with its header. */
export const expectRows = (page, expected) =>
  expect
    .poll(async () => {
      const rows = await page
        .locator(".grid-body > [role=row]")
        .evaluateAll((all) =>
          all.map((row) => Array.from(row.children, (part) => part.textContent)),
        );
      return rows.slice(0, expected.length).map((row, i) => row.slice(0, expected[i].length));
    })
    .toEqual(expected);

export const expectColumns = (page, expected) =>
  expect.poll(() => page.locator("[role=columnheader] b").allTextContents()).toEqual(expected);

/** Types with no pause at all, with \t for Tab and \n for Enter. */
export async function type(page, text) {
  for (const key of text) await page.keyboard.press({ "\t": "Tab", "\n": "Enter" }[key] ?? key);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function openCars(browser, options) {
  const page = await browser.open("example=mtcars&view=data", options);
  await expectRows(page, [["1", "Mazda RX4"]]);
  return page;
}

export async function openBlank(browser, options) {
  const page = await browser.open("example=mtcars", options);
  await button(page, "Open…").click();
  await page.getByRole("button", { name: /blank/i }).click();
  await page.locator("[role=grid]:focus").waitFor();
  return page;
}

/** Opens a file, whatever the reader has to say of it, and goes to its table. */
export async function openFile(browser, text, options) {
  const page = await browser.open("example=mtcars", options);
  await button(page, "Open…").click();
  const file = { name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect
    .poll(
      async () => {
        const accept = page.locator("dialog .primary:enabled");
        if (await accept.isVisible()) await accept.click({ timeout: 1000 }).catch(() => {});
        return page.title();
      },
      { timeout: 50_000 },
    )
    .toMatch(/^mine/);
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByRole("grid").waitFor();
  return page;
}
