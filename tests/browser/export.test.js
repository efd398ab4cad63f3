import { readFile } from "node:fs/promises";
import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { exampleDocument, newDocument } from "../../web/document/document";
import { packedLink } from "../../web/document/link";
import { paste, textOf } from "./browser.js";
import { useCourse } from "./course.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const course = useCourse(browser);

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

const expectOnlyErrors = (pattern) =>
  expect(browser.errors.splice(0).filter((error) => !pattern.test(error))).toEqual([]);

async function modelOnlyLink() {
  const { saved: model } = await fit({ x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5] }, "y ~ x");
  const source = { kind: "model", name: "Five points", model };
  const predicting = { values: [{ column: "x", text: "6" }] };
  return packedLink(newDocument(source, { formula: "y ~ x", view: "predict", predicting }), source);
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
  expect(String(await saved(page, "Save a Python script"))).toContain(
    'smf.ols("mass ~ species", data)',
  );
});

test("a multinomial model's data has the probability of each level", async () => {
  const changes = { formula: "species ~ billLength + sex", fitting: { method: "multinomial" } };
  const document = { ...exampleDocument("penguins"), ...changes, view: "predict" };
  const page = await browser.open(await packedLink(document, document.source));
  await page.getByRole("button", { name: "Export" }).click();
  const table = await readTable(await saved(page, "Save the data"));
  const totals = ["Adelie", "Chinstrap", "Gentoo"].map((level) =>
    table.values(`P(${level})`).reduce((total, share) => total + (share || 0), 0),
  );
  // At the maximum of the likelihood, they add up to the counts among the fitted rows.
  expect(totals).toEqual([146, 68, 119].map((count) => expect.closeTo(count, 5)));
});

test("a model without its rows predicts, and exports all but the data", async () => {
  const page = await browser.open(await modelOnlyLink());
  await expectText(page, ".one-row .results", "One new y 5.8 1.296 1.675 to 9.925");
  await expectText(page, ".message.caution", "outside the fitted range");
  await page.getByRole("button", { name: "Export" }).click();
  expect(String(await saved(page, "Save as SVG"))).toContain("Predicted y against x");
  expect(String(await saved(page, "Save as CSV"))).toMatch(/One new y,5\.[78].*,1\.675078/);
  expect(String(await saved(page, "Save an R script"))).toContain("came without its rows");
  const report = String(await saved(page, "Save a report"));
  expect(report.match(/(?<=<section>\n<h2>)\w+/g)).toEqual(["Fit", "Predict"]);
  expect(await page.getByRole("button", { name: "Save the data" }).count()).toBe(0);
});

test("any table on screen is offered, whether or not it was made from plain results", async () => {
  const page = await browser.open("example=mtcars&formula=mpg~wt&view=data");
  await page.getByRole("button", { name: "Correlations" }).click();
  await page.locator("table.numbers").first().waitFor();
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("combobox", { name: "Table" }).selectOption("Means and variances");
  expect(String(await saved(page, "Save as CSV"))).toMatch(
    /\nmean,20\.090625.*\nvariance,36\.3241028/,
  );

  await page.getByRole("combobox", { name: "Table" }).selectOption("Coefficients");
  expect(String(await saved(page, "Save as CSV"))).toContain("\nwt,-5.34447157272");
  await page.getByRole("button", { name: "Copy for Word" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const html = await page.evaluate(async () =>
    (
      await (await navigator.clipboard.read({ unsanitized: ["text/html"] }))[0].getType("text/html")
    ).text(),
  );
  expect(html).toContain('rules="groups"');
  expect(html).toMatch(/<table.*>wt<\/td><td[^>]*>−5.344</);
});

test("the report stands alone, has the views that were set up, and keeps names as text", async () => {
  const page = await browser.open();
  const name = "</style><img src=x onerror=alert(1)>";
  await paste(page, `${name},y\n1,2\n2,4\n3,5\n4,4\n5,5`);
  await expectText(page, ".row-count", /5 rows/);
  await page.getByRole("tab", { name: "Predict" }).click();
  await page.getByRole("spinbutton").fill("6");
  await page.getByRole("tab", { name: "Fit" }).click();
  await page.getByRole("button", { name: "Export" }).click();
  const html = String(await saved(page, "Save a report"));

  const report = await page.context().newPage();
  await report.setContent(html);
  expect(await report.locator("main > section > h2").allInnerTexts()).toEqual([
    "Fit",
    "Assumptions",
    "Predict",
  ]);
  expect(await report.locator("script, img, link, button, input, canvas").count()).toBe(0);
  expect(await report.locator("svg.still").count()).toBeGreaterThan(6);
  const text = await textOf(report, "main");
  for (const part of [name, "2.2 + 0.6", "Equal variance", "1.675 to 9.925"])
    expect(text).toContain(part);
});

test("what an assignment hides is in no export", async () => {
  const document = exampleDocument("mtcars");
  const hidden = { fit: "forGood", numbers: "forGood", verdicts: "forGood" };
  const presenting = { ...document.presenting, hidden };
  const page = await browser.open(await packedLink({ ...document, presenting }, document.source));
  await page.getByRole("button", { name: "Export" }).click();
  const report = String(await saved(page, "Save a report"));
  expect(report).toContain("Henderson and Velleman");
  expect(report.slice(report.indexOf("<body>"))).not.toMatch(
    /−5.344|37\.29\b[^"]*<|Doubtful|Violated/,
  );
  expect(String(await saved(page, "Save the data"))).not.toContain("fitted");
  expect(await page.getByRole("button", { name: /script|Markdown/ }).count()).toBe(0);
});

test("a frame that may not download offers the file another way", async () => {
  const page = await course.open(
    `<iframe src="${course.site}" width="900" height="700" sandbox="allow-scripts"></iframe>`,
  );
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.locator(".residual-plots .plot").last().waitFor();
  await frame.getByRole("button", { name: "Export" }).click();
  await frame.getByRole("button", { name: "Save as PNG" }).click();
  await frame.getByRole("img", { name: "The plot", exact: true }).waitFor();
  await frame.getByRole("button", { name: "Save an R script" }).click();
  await frame.getByRole("button", { name: "Copy its text" }).click();
  await expect
    .poll(() => frame.getByLabel("Text to copy by hand").inputValue())
    .toContain("lm(mpg ~ wt");
  // Chromium logs each refusal.
  expectOnlyErrors(/permissions policy|download/i);
});
