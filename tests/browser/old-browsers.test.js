// Chromium is made to lack one thing at a time, as an old browser does.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { wholeExplorer } from "../../web/document/embedding";
import { browsersNeeded } from "../../web/text/browsers";
import { tagSnippet } from "../../web/views/embed/snippets";
import { useCourse } from "./course.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser();
const course = useCourse(browser);

const withScripts = (change) => (page) =>
  page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
const before = (code) => (page) => page.addInitScript(code);

const lacks = {
  WebAssembly: before("delete globalThis.WebAssembly"),
  "SIMD or exceptions": before("WebAssembly.validate = () => false"),
  "constructed style sheets": before(`delete Document.prototype.adoptedStyleSheets;
    CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); }`),
  modules: withScripts(() => ""),
  "our syntax": withScripts((code) => `${code}\n@@`),
  JavaScript: () => {},
};

test.each(Object.keys(lacks))(
  "without %s, the page, a frame and a tag say what they need",
  async (lack) => {
    const tag = tagSnippet({
      address: course.site,
      link: "",
      embedding: wholeExplorer,
      height: 400,
    });
    const host = await course.open(`<iframe src="${course.site}"></iframe>${tag}`, {
      javaScriptEnabled: lack !== "JavaScript",
    });
    const page = await host.context().newPage();
    for (const each of [host, page]) await lacks[lack](each);
    await Promise.all([host.reload(), page.goto(course.site)]);
    for (const place of [page, host.frameLocator("iframe"), host]) {
      await expect
        .poll(() => place.getByText(browsersNeeded).filter({ visible: true }).count())
        .toBe(1);
    }
    const unexpected = browser.errors
      .splice(0)
      .filter((error) => !/SyntaxError|Illegal constructor|^$/.test(error));
    expect(unexpected).toEqual([]);
  },
);

test("the message names the browsers that the site is built for", async () => {
  const config = await readFile(new URL("../../vite.config.ts", import.meta.url), "utf8");
  const [chrome, firefox, safari] = browsersNeeded.match(/\d+(\.\d+)?/g);
  expect(config).toContain(`["chrome${chrome}", "firefox${firefox}", "safari${safari}"]`);
});

test("a browser that has it all never sees the message", async () => {
  const page = await browser.open();
  await page.locator(".result").waitFor();
  expect(await page.getByText(browsersNeeded).count()).toBe(0);
});
