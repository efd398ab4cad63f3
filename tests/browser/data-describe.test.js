// Expected values are from R 4.2.

import { expect, test } from "vitest";
import {
  button,
  cell,
  expectColumns,
  expectFit,
  expectRows,
  openCars,
  openFile,
  openMenu,
  press,
  type,
} from "./data-page.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const panes = {
  Summaries: ".summary dl",
  Correlations: ".matrices",
  Scatterplots: ".pairs",
  "t tests": ".outcome",
};

test("summaries, matrices and tests give R's numbers", async () => {
  const page = await openCars(browser);
  await button(page, "Summaries").click();
  await expectText(
    page,
    ".summary[aria-label=mpg] dl",
    /^mean 20\.09 SD 6\.027 n 32 min 10\.4 Q1 15\.4[23] median 19\.2 Q3 22\.8 max 33\.9$/,
  );
  await button(page, "Correlations").click();
  await expectText(page, "[aria-label=Correlations] tbody tr", /^mpg 1 −0\.868 −0\.852/);
  await expectText(page, "[aria-label=Covariances] tbody tr", /^mpg 36\.32 −5\.117/);
  await button(page, "wt").click();
  await expectText(page, "[aria-label=Correlations] tbody tr", /^mpg 1 −0\.852/);

  await button(page, "t tests").click();
  await page.getByLabel("Supposed mean").fill("20");
  await expectText(
    page,
    "[aria-label='Test of a mean'] .outcome",
    /t 0\.08506 df 31 .*95% CI 17\.92 to 22\.26.*not enough evidence .* differs from 20 \(p = 0\.933\)/,
  );
  await button(page, "hp").click();
  await expectText(
    page,
    "[aria-label='Test of a correlation'] .outcome",
    /df 29 .*Allowing for hp, the partial correlation of mpg and wt is −0\.7512.* is evidence that they are negatively/,
  );
});

test("a scatterplot fits its pair, by click or by keys", async () => {
  const page = await openCars(browser);
  await button(page, "Scatterplots").click();
  await button(page, "Fit mpg against hp").click();
  await expectFit(page, /mpg = 30\.1 − 0\.06823 hp/);
  await page.getByRole("tab", { name: "Data" }).click();
  await page.locator(".pairs [tabindex='0']").focus();
  await press(page, "ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter");
  await expectFit(page, /mpg = 37\.88 − 2\.876 cyl/);
});

test("a table with no numbers has its levels counted, and says what the rest needs", async () => {
  const page = await openFile(browser, "pet,size\ncat,S\ndog,L\ncat,\ncat,L\n");
  await button(page, "Summaries").click();
  await expectText(
    page,
    ".summaries",
    /pet category none missing cat 3 dog 1 size category 1 missing L 2 S 1/,
  );
  for (const pane of ["Correlations", "Scatterplots", "t tests"]) {
    await button(page, pane).click();
    await expectText(page, ".data-view", /needs two columns of numbers/);
  }
});

test("any of 2,000 columns can be reached in the grid and in each pane", async () => {
  const line = (cellAt) => Array.from({ length: 2000 }, (_, j) => cellAt(j + 1)).join();
  const rows = [1, 2, 4, 9].map((i) => line((j) => i * j + 0.5));
  const page = await openFile(browser, [line((j) => `v${j}`), ...rows].join("\n"));
  await cell(page, 1, 1).click();
  await press(page, "End");
  await expectText(page, "#cell-1-1999", /^2000\.5$/);
  expect(await page.getByRole("columnheader").count()).toBeLessThan(15);
  await button(page, "Summaries").click();
  await page.getByRole("tabpanel").getByLabel("Find a column").fill("v1234");
  await expectText(page, ".summaries", /^v1234 .* min 1234\.5 /);
  await button(page, "Correlations").click();
  await page.getByLabel("Columns: add one").selectOption("v1500");
  await expectText(page, "[aria-label=Correlations] tbody tr:last-child", /^v1500 1 /);
});

test("markup, mathematics and formulas in the data stay text", async () => {
  const names = ["<b>x</b>", "$a_1$", "__proto__", "=1+1"];
  const rows = ["1,2,5,<i>u</i>", "2,1,3,__proto__", "4,5,4,<i>u</i>", "3,7,9,__proto__"];
  const page = await openFile(browser, [names.join(), ...rows].join("\n"));
  await expectColumns(page, names);
  await expectRows(page, [
    ["1", "1", "2", "5", "<i>u</i>"],
    ["2", "2", "1", "3", "__proto__"],
  ]);
  await cell(page, 1, 3).click();
  await type(page, "6\n");
  await expectRows(page, [["1", "1", "2", "6"]]);
  for (const [pane, ready] of Object.entries(panes)) {
    await button(page, pane).click();
    await page.locator(ready).first().waitFor();
    const text = await page.locator(".data-view").innerText();
    for (const name of names.slice(0, 3)) expect(text).toContain(name);
  }
});

test.each(["light", "dark"])(
  "axe finds nothing in any part of the view, %s",
  async (colorScheme) => {
    const page = await openCars(browser, { colorScheme });

    async function expectClean() {
      await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
      await expectAccessible(page);
    }
    await button(page, "Exclude row 1").click();
    await button(page, "Filter").click();
    await type(page, "cyl > 4\n");
    await cell(page, 2, 2).click();
    await type(page, "x\n");
    await press(page, "Shift+ArrowDown");
    await page.locator(".grid-refusals [role=alert]").waitFor();
    await expectClean();
    await openMenu(page, "cyl");
    await page.getByLabel("Kind").waitFor();
    await expectClean();
    await press(page, "Escape");
    for (const [pane, ready] of Object.entries(panes)) {
      await button(page, pane).click();
      await page.locator(ready).first().waitFor();
      await expectClean();
    }
  },
);
