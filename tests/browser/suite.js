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
