// Driving a lesson as its reader does.
import { expect } from "vitest";
import { expectAccessible } from "./suite.js";

/** The numbers beside the picture, by name. One that is no number, such as "?", is NaN. */
export async function readouts(page) {
  const pairs = await page
    .locator(".readouts > div")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
  const power = (_, raised) => `e${raised.normalize("NFKC")}`;
  const number = (text) =>
    Number.parseFloat(
      text
        .replace(/×10(\S+)/, power)
        .replace(/−/g, "-")
        .replace(/,/g, ""),
    );
  return Object.fromEntries(pairs.map(([name, text]) => [name, number(text)]));
}

/** Waits until `holds(readouts)`, and gives them. */
export async function readoutsWhen(page, holds) {
  let shown;
  await expect.poll(async () => (shown = await readouts(page))).toSatisfy(holds);
  return shown;
}

export const slide = (page, name, value) => page.getByRole("slider", { name }).fill(String(value));

export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/**
 * Opens a lesson in a 700 px window, and runs one of `checks` on each of its steps. Every step must
 * also be accessible, fit the width and show no missing number. The last one opens in the explorer.
 */
export async function walk(browser, id, checks) {
  const page = await browser.open(`lesson=${id}`, { viewport: { width: 700, height: 700 } });
  for (const [index, check] of checks.entries()) {
    if (index > 0) await page.getByRole("button", { name: "Next", exact: true }).click();
    await page.locator(`[aria-current=step]:text-is("${index + 1}")`).waitFor();
    await page.locator(".scene .notice").waitFor();
    await check(page);
    expect(await page.locator(".lesson").innerText()).not.toMatch(/NaN|undefined|null/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
    await expectAccessible(page);
  }
  expect(await page.locator(".dots > button").count()).toBe(checks.length);
  await page.getByRole("button", { name: "Open this in the explorer" }).click();
  await page.locator(".explorer:not(.lesson) main :is(.plot, table)").first().waitFor();
  expect(await page.locator(".message.problem").count()).toBe(0);
  return page;
}
