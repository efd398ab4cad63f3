// Whole jobs, as a student, an instructor and an analyst do them.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { drop, serve, textOf } from "./browser.js";
import { useCourse } from "./course.js";
import { houseWorkbook, loans, studyHours } from "./job-data.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const course = useCourse(browser);
const equation = ".fitted-equation";
const button = (page, name) => page.getByRole("button", { name }).first();
const tab = (page, name) => page.getByRole("tab", { name });

async function exported(page, name) {
  await button(page, "Export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await page.keyboard.press("Escape");
  return readFile(await file.path(), "utf8");
}

async function sharedLink(page) {
  await page.getByText("Link copied.").waitFor();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("a student on a phone pastes two columns, predicts, checks and copies the plot", async () => {
  const viewport = { width: 375, height: 740 };
  const page = await browser.open("", { viewport, hasTouch: true, isMobile: true });
  await button(page, "Open…").tap();
  await page.getByLabel("Or paste or type a table").fill(studyHours);
  await button(page, "Read this text").tap();
  await expectText(page, equation, /41.49 \+ 5.723 Hours studied/);
  await expectText(page, ".statistics", /r ?0.9783 R² ?0.9571/);
  expect(await textOf(page, ".coefficients")).not.toContain("`");

  await tab(page, "Predict").tap();
  await page.getByRole("spinbutton", { name: "Hours studied" }).fill("4.5");
  await expectText(page, ".predicted", "is 67.24.");
  const answer = await page.locator(".predicted").boundingBox();
  expect(answer.y + answer.height, "above the keyboard").toBeLessThan(400);

  await tab(page, "Assumptions").tap();
  await expectText(page, ".headline", "No sign of trouble.");

  await tab(page, "Fit").tap();
  await page.locator(".picture .plot").waitFor();
  await button(page, "Export").tap();
  await button(page, "Copy picture").tap();
  await button(page, "Copied").waitFor();
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(width).toBe(2000);
});

test("a student mends a model of a messy workbook, compares three, and saves a report", async () => {
  const page = await browser.open();
  await page.locator(equation).waitFor();
  await drop(page, "houses.xlsx", houseWorkbook());
  await expectText(page, "dialog", "140 rows, 15 columns");
  await button(page, "Use this data").click();
  await page.getByRole("checkbox", { name: "District" }).check();
  await page.getByLabel("Add an interaction of District with").selectOption("Floor area");
  await expectText(page, ".coefficients", /Floor area: ?District ?Old Town/);

  async function mendAndPin(fault, remedy) {
    await tab(page, "Assumptions").click();
    await expectText(page, ".headline", `Start with ${fault}.`);
    await button(page, remedy).click();
    await button(page, "Keep it").click();
    await tab(page, "Compare").click();
    await button(page, "Pin this model").click();
  }
  // The mistyped row also bends the trend, and a curve would be the wrong cure.
  await mendAndPin("influence", "Refit without “H-1057”");
  await mendAndPin("equal variance", "Take the logarithm of “Sale price”");
  const formula = "log(`Sale price`) ~ log(`Floor area`) + District";
  await page.getByLabel("Formula", { exact: true }).fill(formula);
  await expectText(page, ".paired-columns", /SE \(C\).*log\(Floor area\)/);

  const report = (await exported(page, "Save a report")).replace(/<[^>]*>/g, "");
  for (const part of [formula, "Excluded: 57", "No sign of trouble.", "SE (C)"]) {
    expect(report).toContain(part);
  }
});

test("an instructor embeds three locked views and a lesson", async () => {
  const page = await browser.open("example=cars");
  const html = page.getByRole("textbox", { name: "HTML" });
  const snippets = [];
  async function take(pattern) {
    await expect.poll(() => html.inputValue()).toMatch(pattern);
    snippets.push((await html.inputValue()).replace(' loading="lazy"', ""));
  }
  await page.locator(equation).waitFor();
  await button(page, "Share").click();
  await button(page, "Embed…").click();
  await page.getByRole("checkbox", { name: "The model", exact: true }).uncheck();
  await take(/allow=rows,cells/);
  await button(page, "Fit view").click();
  await take(/panels=fit/);
  await button(page, "One plot").click();
  await take(/panels=plot/);
  await page.keyboard.press("Escape");
  await button(page, "Lessons").click();
  await page.getByText("Put a lesson in a course page").click();
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("galton");
  await take(/lesson=galton/);
  await expectAccessible(page);

  const week = await course.open(snippets.join(""), { viewport: { width: 760, height: 2600 } });
  const frames = [0, 1, 2, 3].map((k) => week.locator("iframe").nth(k).contentFrame());
  for (const frame of frames) {
    await frame.locator(".plot").first().waitFor();
    expect(await frame.getByRole("textbox", { name: "Formula" }).count()).toBe(0);
  }
  await expectText(frames[1], equation, "−17.58 + 3.932 speed");
  await frames[3].getByRole("slider").fill("65.5");
  await expectText(frames[3], ".lesson", /These parents are \S+ inches below/);
  expect(await frames[3].getByRole("button", { name: /explorer/i }).count()).toBe(0);
});

test("an instructor opens their data by its address, and hands out a link to it", async () => {
  const host = await serve(
    (path) => (path === "/week%203.csv" ? [studyHours, ".csv"] : undefined),
    { "access-control-allow-origin": "*" },
  );
  const page = await browser.open();
  await button(page, "Open…").click();
  const box = page.getByLabel("the web address of a file");
  await box.fill("http://example.edu/data.csv");
  await button(page, "Open this address").click();
  await expectText(page, "dialog [role=alert]", "https");
  await box.fill(`${host.origin}/week%203.csv?a=1&view=2`);
  await button(page, "Open this address").click();
  await expectText(page, equation, "41.49");
  await button(page, "Share").click();
  const student = await browser.open(await sharedLink(page));
  await expectText(student, equation, "41.49");
  await expectText(student, ".hosted-note", "Data from 127.0.0.1");
  host.close();
});

test("an analyst fits a logistic model, sends it without rows, and saves it for R", async () => {
  const page = await browser.open();
  await page.locator(equation).waitFor();
  await drop(page, "loans.csv", loans(5000));
  await expectText(page, equation, "credit score");
  await page.getByRole("combobox", { name: "Response" }).selectOption("defaulted");
  await page.getByRole("checkbox", { name: "purpose" }).check();
  await expectText(page, equation, /logit.*purpose = debt/);
  const table = await textOf(page, ".coefficients");

  const script = await exported(page, "Save an R script");
  expect(script).toContain("glm(defaulted ~ age + purpose, family = binomial");
  // Rscript parses an unfinished statement again at each of its lines.
  expect(script.match(/^ /gm).length).toBeLessThan(10);

  await button(page, "Share").click();
  await page
    .getByLabel("Of the data, send")
    .selectOption({ label: "No rows, only the fitted model" });
  await expectText(page, "dialog", "the fitted model and no rows:");
  const colleague = await browser.open(await sharedLink(page));
  await expectText(colleague, ".coefficients", table);
  expect(await colleague.locator(".coefficients i").first().textContent()).toBe("debt");
});
