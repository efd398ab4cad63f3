import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, textOf } from "./browser.js";

/** One browser for a file of tests. Any error in a page fails the test that caused it. */
export function useBrowser(flags) {
  const browser = {};
  beforeAll(async () => void Object.assign(browser, await launch(flags)));
  afterEach(async () => {
    await browser.closePages();
    expect(browser.errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());
  return browser;
}

/** Waits until the element's text matches. */
export const expectText = (page, selector, expected) =>
  expect.poll(() => textOf(page, selector)).toMatch(expected);

/** No WCAG 2.2 A or AA fault that axe-core can find. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }),
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}
