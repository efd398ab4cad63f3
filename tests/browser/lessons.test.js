// The frame around the lessons: their list, addresses and embeds.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lessons } from "../../web/lessons/catalogue.ts";
import { paste, press } from "./browser.js";
import { choose, readoutsWhen } from "./lesson-page.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const expectLink = (page, link) => expect.poll(() => new URL(page.url()).hash).toBe(`#${link}`);

test("the instructors' guide has every lesson, and each has steps", async () => {
  const guide = readFileSync("docs/lessons.md", "utf8");
  const page = await browser.open("lesson=all");
  await page.locator(".contents li").first().waitFor();
  await expectAccessible(page);
  for (const { id, title } of lessons) {
    expect(guide).toContain(`| \`#lesson=${id}\``);
    await page.locator(".contents li b").getByText(title, { exact: true }).click();
    await page.locator(".dots > :nth-child(3)").waitFor();
    await press(page, "All lessons");
  }
});

test("a lesson is fetched only when asked for, and leaves the reader's work alone", async () => {
  const page = await browser.open();
  await paste(page, "a,b\n1,2\n2,5\n3,5\n4,9\n");
  await expectText(page, ".equations", /2\.1 a/);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/lesson/);

  await press(page, "Lessons");
  await page.getByRole("button", { name: /Regression to the mean/ }).click();
  await expectLink(page, "lesson=galton");
  await press(page, "Next");
  await expectLink(page, "lesson=galton&step=2");
  await expectText(page, ".question:focus", /same thing as the correlation/);
  await choose(page, "Standard units");
  await readoutsWhen(page, ({ Slope }) => Slope === 0.459);
  await page.keyboard.press("Control+Z");
  await page.goBack();
  await expectText(page, ".question", /tall parents have/);
  await page.goForward();
  await choose(page, "Standard units");

  await press(page, "Open this in the explorer");
  await expectText(page, ".equations", /0\.4588 parent_z/);
  await press(page, "Undo");
  await press(page, "Explorer");
  await expectText(page, ".equations", /2\.1 a/);
});

test("an unknown lesson gets the list, and a locked embed has no way out", async () => {
  const page = await browser.open("lesson=galtan");
  await expectText(page, "[role=alert]", /no lesson called “galtan”/);
  await page.goto(`${browser.address}?panels=fit&allow=none#lesson=galton&step=99`);
  await expectText(page, ".question", /becoming average/);
  expect(await page.getByRole("button", { name: /explorer|lesson/i }).count()).toBe(0);
});
