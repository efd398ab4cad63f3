// Data in, files out, and links made and opened.
import { readFileSync } from "node:fs";
import { accept, chooseFile, inTurn, press, showView } from "../page/actions.js";
import { jsonFile, pathOf, salesFile, wideFile, workbookFile } from "../page/files.js";
import { pageRaces } from "../page/races.js";

export { close, sharesThread } from "../page/races.js";

const from = { formula: "y ~ x1 + x2 + gappy + region" };
const example = { source: { kind: "example", id: "mtcars" }, formula: "mpg ~ wt" };
const withoutFile = { file: () => salesFile(100), from: example };

const opening = (title, fileOf, sizes) => ({
  title: `opening ${title}`,
  ...withoutFile,
  before: inTurn((_, rows) => fileOf(rows), press("Open…")),
  act: (page, rows) => chooseFile(fileOf(rows))(page),
  sizes,
});

const save = (button, path) => async (page, rows) => {
  const [download] = await Promise.all([page.waitForEvent("download"), press(button)(page)]);
  if (path) await download.saveAs(path(rows));
};
const exporting = (title, act) => ({ title, from, before: press("Export"), act });

const share = inTurn(press("Share"), (page) =>
  page.locator(".share-field:enabled, dialog .problem").waitFor(),
);
const chooseModel = async (page) => {
  await page.locator("dialog select").first().selectOption("model");
  await page.locator("dialog [role=status]", { hasText: "no rows" }).waitFor();
};
const closeDialog = (page) => page.keyboard.press("Escape");
const leave = inTurn(closeDialog, (page) => page.locator("header select").selectOption("mtcars"));

async function copiedLink(page) {
  await press("Copy link")(page);
  await page.locator("button", { hasText: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

let link;
const openingLink = (title, make, sizes) => ({
  title,
  from,
  before: inTurn(make, async (page) => (link = await copiedLink(page)), leave),
  act: inTurn((page) => page.evaluate((address) => location.assign(address), link), accept),
  sizes,
});
/** A link is limited to 2,000,000 characters. */
const linked = [100, 10_000, 100_000];
const saved = (rows) => pathOf(`${rows}.regression.json`);

export const races = pageRaces([
  opening("a CSV file", salesFile),
  opening("a CSV file of 200 columns", wideFile, [10_000]),
  opening("a JSON file", jsonFile),
  opening("a workbook", workbookFile, [100, 10_000, 100_000]),
  {
    title: "pasting a table",
    ...withoutFile,
    before: (page, rows) =>
      page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        readFileSync(salesFile(rows), "utf8").replaceAll(",", "\t"),
      ),
    act: inTurn((page) => page.keyboard.press("Control+V"), accept),
    sizes: [100, 10_000, 100_000],
  },
  {
    title: "predicting a file of rows",
    file: () => salesFile(10_000),
    from: { ...from, predicting: { many: true } },
    before: showView("Predict"),
    act: async (page, rows) => {
      await page.locator("input[type=file]").setInputFiles(salesFile(rows));
      await page.locator(".predict-view :is(table, .problem)").first().waitFor();
    },
    sizes: [100, 10_000],
  },
  { title: "the Export dialog", from, act: press("Export") },
  exporting("saving a PNG", save("Save as PNG")),
  exporting("saving an SVG", save("Save as SVG")),
  exporting("copying a table", press("Copy Markdown")),
  exporting("saving a table", save("Save as CSV")),
  exporting("saving the data", save("Save the data with fitted values")),
  exporting("saving an R script", save("Save an R script")),
  exporting("saving a Python script", save("Save a Python script")),
  exporting("saving a report", save("Save a report")),
  { title: "making a link", from, act: share, sizes: linked },
  openingLink("opening a link", share, linked),
  { title: "making a model-only link", from, before: share, act: chooseModel },
  openingLink("opening a model-only link", inTurn(share, chooseModel)),
  {
    title: "saving a document",
    from,
    before: share,
    act: save("Save as a file"),
    // Past a link's limit the dialog says so, which is no failure here.
    mayRefuse: true,
  },
  {
    title: "opening a saved document",
    from,
    before: inTurn(share, save("Save as a file", saved), leave, press("Open…")),
    act: (page, rows) => chooseFile(saved(rows))(page),
  },
]);
