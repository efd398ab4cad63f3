import { expect, test } from "vitest";
import { paste } from "./browser.js";
import {
  button,
  cell,
  expectColumns,
  expectFit,
  expectRows,
  openBlank,
  openCars,
  openFile,
  press,
  type,
} from "./data-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const expectActive = (page, row, column) =>
  expect
    .poll(() => page.getByRole("grid").getAttribute("aria-activedescendant"))
    .toBe(`cell-${row}-${column - 1}`);

test("a typed outlier is row 5 everywhere, and survives a reload", async () => {
  const page = await openBlank(browser);
  await type(page, "1\t1\n2\t\n3\t3\n4\t4\n5\t20\n6\t6\n7\t7\n8\t8\n");
  await expectText(page, ".row-count", /7 of 8 rows in use.*missing value \(row 2\)/);
  await expectRows(page, [
    ["1", "1", "1"],
    ["?2, missing a value in the model", "2", ""],
  ]);

  await page.getByText("More options").click();
  await page.getByLabel(/digits/i).selectOption("7");
  await cell(page, 5, 2).click();
  await expectText(page, ".row-figures", /^Row 5 .* residual 12\.84836 Cook’s distance 0\.41866/);

  await page.getByRole("application").focus();
  await press(page, "Home", "ArrowRight", "ArrowRight", "ArrowRight");
  await expectText(page, "[role=tooltip]", /^Row 5 .*residual 12\.84836/);
  await expectText(page, "[data-lit]", /^5 5 20$/);

  await page.reload();
  await expectText(page, ".row-count", /7 of 8 rows in use/);
  await button(page, "Exclude row 1").waitFor();
  await cell(page, 5, 2).click();
  await button(page, "Exclude row 5").click();
  await expectText(page, ".row-count", /excluded \(row 5\)/);
  await expectText(page, ".live-fit .figures", /R² 1 /);
});

test("each cell is one step of undo, even when the undo is typed at once", async () => {
  const page = await openBlank(browser);
  await type(page, "1\n2\n3\n4\n");
  await press(page, "Control+z", "Control+z", "Control+y");
  await expectRows(page, [
    ["1", "1"],
    ["2", "2"],
    ["3", "3"],
    ["4", ""],
  ]);
  await button(page, "Undo").click();
  await expectRows(page, [
    ["1", "1"],
    ["2", "2"],
    ["3", ""],
  ]);
});

test("the keys move, mend, cancel and clear as a spreadsheet's do", async () => {
  const page = await openCars(browser);
  const grid = page.getByRole("grid");
  await expect.poll(() => grid.getAttribute("aria-rowcount")).toBe("34");
  await button(page, "Delete row 1").focus();
  await press(page, "Tab", "ArrowRight", "ArrowDown");
  await expectActive(page, 2, 2);
  await press(page, "Tab");
  expect(await page.locator(".grid-scroller :focus").count()).toBe(0);

  await press(page, "Shift+Tab", "9", "Escape", "F2", "ArrowLeft", "0", "Enter", "Delete");
  await expectRows(page, [
    ["1", "Mazda RX4", "21"],
    ["2", "Mazda RX4 Wag", "201"],
    ["?3, missing a value in the model", "Datsun 710", ""],
  ]);
  await press(page, "Control+End");
  await expectActive(page, 32, 12);
  await press(page, "Home", "PageUp", "PageUp", "PageDown", "Control+Home", "ArrowUp", "Enter");
  await page.getByRole("dialog", { name: "Column “car”" }).waitFor();
  await press(page, "Escape", "ArrowDown", "End");
  await expectActive(page, 1, 12);
  await press(page, "Escape", "Tab");
  expect(await page.locator(".grid-scroller :focus").count()).toBe(0);
});

test("a refused cell keeps its text, and the cells after it are taken", async () => {
  const page = await openBlank(browser);
  await type(page, "1\n2o\n3\nlow\n");
  await expectText(page, ".grid-refusals", /“low” in row 4 is not a number.*1 more cell/);
  await expectRows(page, [
    ["1", "1"],
    ["2", "2o"],
    ["3", "3"],
    ["4", "low"],
  ]);
  await cell(page, 2, 1).click();
  await button(page, "Correct it").click();
  await press(page, "Backspace", "Enter");
  await expectText(page, ".grid-refusals", /“low”(?!.*more cell)/);
  await button(page, "Make it a category").click();
  await expectText(page, "#cell-0-0", /x category/);
  await expectText(page, ".row-count", /4 rows/);
  await expectRows(page, [
    ["1", "1"],
    ["2", "2"],
    ["3", "3"],
    ["4", "low"],
  ]);
  expect(await page.locator(".grid-body [aria-invalid]").count()).toBe(0);
});

test("a paste fills from the active cell, adds rows and columns, and is undone in one step", async () => {
  const page = await openBlank(browser);
  await type(page, "1\t2\t3\t");
  await paste(page, '4\t"a\tb"\r\n0.1234567890123456\t=1+1\r\n');
  const filled = [
    ["2", "3", "4", "a\tb"],
    ["?3, missing a value in the model", "", "0.12345679", "=1+1"],
  ];
  await expectRows(page, [["1", "1", "2", ""], ...filled]);
  await expectColumns(page, ["x", "y", "column3"]);

  await press(page, "Shift+ArrowDown", "Shift+ArrowRight", "Control+x");
  expect(await clipboard(page)).toBe(`4\t"a\tb"\n0.1234567890123456\t'=1+1`);
  await expectText(page, "#cell-2-1", /^$/);
  await press(page, "Control+v");
  await expectRows(page, [["1"], ...filled]);
  await press(page, "Control+z", "Control+z", "Control+z");
  await expectColumns(page, ["x", "y"]);
  await expectRows(page, [
    ["1", "1", "2"],
    ["2", "3", ""],
    ["3", "", ""],
  ]);
});

test("a paste with a bad cell changes nothing", async () => {
  const page = await openCars(browser);
  await cell(page, 1, 2).click();
  await paste(page, "1\t2\n3\tfour");
  await expectText(page, ".grid-refusals", /Nothing was changed. “four” in row 2/);
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});

test.each(["dose\tgain\n1\t3\n2\t5\n3\t7", "dose,gain\n1,3\n2,5\n3,7"])(
  "%j pasted into a blank table keeps its header",
  async (text) => {
    const page = await openBlank(browser);
    await paste(page, text);
    await expectFit(page, /gain = 1 \+ 2 dose/);
  },
);

test("a column pasted with its name into an empty column renames it", async () => {
  const page = await openBlank(browser);
  await paste(page, "dose\n1\n2\n3");
  await press(page, "ArrowRight");
  await paste(page, "weight gain\n3\n5\n7");
  await expectColumns(page, ["dose", "weight gain"]);
  await expectFit(page, /gain.? = 1 \+ 2 dose/);
  await press(page, "Control+z");
  await expectColumns(page, ["dose", "y"]);
  await expectText(page, "#cell-1-1", /^$/);
});

test("rows are selected, excluded, restored and deleted, and keep their numbers", async () => {
  const page = await openCars(browser);
  await cell(page, 1, 0).click();
  await cell(page, 3, 0).click({ modifiers: ["Shift"] });
  await expectText(page, ".row-count", /3 selected/);
  await page.locator(".live-fit [data-selecting]").waitFor();
  await button(page, "Exclude 3 rows").click();
  await expectFit(page, /37\.92 − 5\.482 wt/); // lm(mpg ~ wt, mtcars[-(1:3), ])
  await cell(page, 2, 1).click();
  await button(page, "Delete row 2").click();
  await expectRows(page, [["✕1, excluded"], ["✕3, excluded", "Datsun 710"], ["4"]]);
  await expectText(page, ".row-count", /^29 of 31 rows in use.*2 excluded \(rows 1 and 3\)/);
  await button(page, "Restore row 3").click();
  await type(page, "Kept\n");
  await expectRows(page, [["✕1, excluded"], ["3", "Kept"]]);
  await press(page, "Control+z", "Control+z", "Control+z", "Control+z");
  await expectFit(page, /37\.29 − 5\.344 wt/);
  await expectRows(page, [["1"], ["2"], ["3", "Datsun 710"]]);
});

test("rows brushed in the plot are selected in the grid", async () => {
  const page = await openCars(browser);
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  await page.mouse.move(x + 0.8 * width, y + 0.1 * height);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + 0.85 * height, { steps: 3 });
  await page.mouse.up();
  const selected = page.locator("[role=row][aria-selected=true] > [role=rowheader]");
  await expect.poll(() => selected.allTextContents()).toEqual(["15", "16", "17"]);
  await button(page, "Delete 3 rows").click();
  await expectText(page, ".row-count", /^29 rows in use/);
});

test("a million rows scroll to any row, and take fast typing while they refit", async () => {
  const lines = Array.from({ length: 1e6 }, (_, i) => `${i + 1},${(i * 7919) % 1000}\n`);
  const page = await openFile(browser, `x,y\n${lines.join("")}`);
  const scroller = page.locator(".grid-scroller");
  await cell(page, 1, 1).click();
  await scroller.evaluate((element) =>
    element.scrollTo(0, (element.scrollHeight - element.clientHeight) / 2),
  );
  await expectText(page, "[aria-rowindex='500001']", /^500,000 500,000 81$/);
  const { y } = await cell(page, 500_000, 1).boundingBox();
  await scroller.evaluate((element) => element.scrollBy(0, 60));
  await expect.poll(async () => (await cell(page, 500_000, 1).boundingBox()).y).toBe(y - 60);
  expect(await page.getByRole("row").count()).toBeLessThan(50);

  await press(page, "Control+End", "ArrowDown", "Home");
  const typed = Array.from({ length: 12 }, (_, i) => `${100 + i}\t${200 + i}`);
  await type(page, `${typed.join("\n")}\n`);
  await expectText(page, ".row-count", /^1,000,012 rows in use/);
  await press(page, "Control+End", ...Array(11).fill("Shift+ArrowUp"), "Shift+Home");
  await expect
    .poll(() => press(page, "Control+c").then(() => clipboard(page)))
    .toBe(typed.join("\n"));

  await press(page, "Control+Home", ...Array(20).fill("Shift+PageDown"), "Control+c");
  await expect.poll(() => clipboard(page)).toMatch(/^1\n2\n[\d\n]*\n250\n/);
});

test("a finger edits cells and chooses rows on a small phone", async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const page = await openBlank(browser, phone);
  for (const [column, texts] of [
    [1, ["1", "2", "3"]],
    [2, ["3", "5", "9"]],
  ]) {
    await cell(page, 1, column).tap();
    for (const text of texts) {
      await page.keyboard.insertText(text);
      await press(page, "Enter");
    }
  }
  await expectText(page, ".live-fit .figures", /n 3/);
  await cell(page, 3, 0).tap();
  await button(page, "Exclude row 3").tap();
  await expectFit(page, /1 \+ 2 x/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
