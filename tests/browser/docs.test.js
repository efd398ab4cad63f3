// The snippets of docs/embedding.md, as an instructor would paste them.
import { expect, test } from "vitest";
import { blocksOf, pages } from "../page/manual.js";
import { useCourse } from "./course.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const course = useCourse(browser);
const text = pages.get("docs/embedding.md");
const [whole, plotAlone, tag, resizer] = blocksOf(text, "html");
const open = (html) => course.open(html.replaceAll("https://example.edu/regression/", course.site));

test("the frames show their panels, and the script follows their heights", async () => {
  const page = await open(resizer + whole + plotAlone);
  const [first, second] = [0, 1].map((k) => page.locator("iframe").nth(k).contentFrame());
  await expectText(first, ".equations", /37\.29 − 5\.344 wt/);
  await expect.poll(() => first.getByRole("tab").count()).toBe(2);
  await second.locator(".plot").waitFor({ state: "attached" });
  expect(await second.locator("table, header").count()).toBe(0);
  await expect.poll(() => page.locator("iframe").first().getAttribute("height")).not.toBe("720");
});

test("the tag fits a file, tells of it, and takes a document from a script", async () => {
  const page = await open(tag.replace("height ~ light", "effect ~ dose"));
  await page.waitForEvent("console", (message) => message.text().startsWith("0.986"));
  await page.evaluate(blocksOf(text, "js")[0]);
  await expectText(page, ".equations", /predicted y = −0\.5 \+ 2\.5 x/);
});

test("the tag shows a lesson, tells of that alone, and does not take the focus", async () => {
  const page = await open(
    `<script>
      heard = [];
      for (const type of ["fit", "lesson"]) addEventListener(type, ({ detail }) => heard.push(detail));
    </script>${course.script}<regression-explorer lesson="galton"></regression-explorer>`,
  );
  await expectText(page, ".scene > .notice", /regression to the mean/);
  expect(await page.evaluate(() => globalThis.heard)).toEqual([{ lesson: "galton", step: 1 }]);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
});
