import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dist, useCourse } from "./course.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser(["--js-flags=--expose-gc"]);
const course = useCourse(browser);
const equation = ".fitted-equation";
const listening = `<script>
  const heard = [];
  for (const type of ["fit", "refusal"])
    addEventListener(type, ({ target, detail }) => heard.push({ type, id: target.id, ...detail }));
</script>`;

const hostile = `<style>
  html { font-size: 3px; direction: rtl; color-scheme: dark; }
  body { display: flex; flex-direction: column; align-items: center; margin: 0; }
  * {
    color: red !important; font: italic small-caps 900 2rem/4 fantasy !important;
    letter-spacing: 9px !important; word-spacing: 20px !important; text-indent: 30px !important;
    text-transform: uppercase !important; text-align: right !important; white-space: pre !important;
    text-shadow: 2px 2px red !important; cursor: wait !important; fill: red !important;
    stroke: red !important; stroke-width: 9 !important; list-style: square !important;
    --ink: red !important; --accent: red !important; --paper: red !important;
  }
  div, p, svg, canvas, table, button, .explorer, .plot { display: none !important; }
</style>`;

const examples = "mtcars galton anscombe cars trees penguins mammals plants teeth huron".split(" ");
const tag = (example) =>
  `<regression-explorer id="${example}" example="${example}" panels="model,plot,equation,table"
     style="width: 640px"></regression-explorer>`;

test("ten elements under hostile CSS load as they are reached, share, and leave nothing", async () => {
  const stylesOf = async (page) => {
    await expectText(page, `#mtcars ${equation}`, "37.29 − 5.344 wt");
    await page.locator("#mtcars .result[aria-busy=false] canvas").first().waitFor();
    return page.locator("#mtcars .enclosure *").evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return Array.from(style, (name) => `${name}: ${style.getPropertyValue(name)}`).sort();
      }),
    );
  };
  const calm = await course.open(`${course.script}<body style="margin: 0">${tag("mtcars")}`);
  const expected = await stylesOf(calm);
  await calm.close();

  const page = await course.open(hostile + listening + course.script + examples.map(tag).join(""));
  const address = page.url();
  const differences = (await stylesOf(page)).flatMap((rules, i) =>
    rules.filter((rule, j) => rule !== expected[i][j]),
  );
  expect(expected.length).toBeGreaterThan(100);
  expect([...new Set(differences)]).toEqual([]);
  expect(await page.locator("#huron .explorer").count()).toBe(0);
  for (const example of examples) {
    await page.locator(`#${example}`).scrollIntoViewIfNeeded();
    await page.locator(`#${example} ${equation}`).waitFor();
  }
  await expect
    .poll(() => page.evaluate("heard.map(({ id }) => id).sort()"))
    .toEqual(examples.toSorted());
  expect(page.workers()).toHaveLength(1);
  expect(course.fetched).toEqual([...new Set(course.fetched)]);

  await page.locator("#cars").getByRole("textbox", { name: "Formula" }).fill("speed ~ dist");
  await expectText(page, `#cars ${equation}`, "predicted speed");
  await expectText(page, `#mtcars ${equation}`, "predicted mpg");
  expect([page.url(), await page.title()]).toEqual([address, "Week 3"]);

  await page.evaluate(() => {
    const elements = [...document.querySelectorAll("regression-explorer")];
    globalThis.sources = elements.map((element) => new WeakRef(element.document.source));
    for (const element of elements) element.remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await expect
    .poll(() => page.evaluate("gc(), sources.filter((one) => one.deref()).length"))
    .toBe(0);
});

test("until it is scrolled to, an element has fetched almost nothing", async () => {
  const page = await course.open(`${course.script}<p style="height: 3000px"></p>${tag("cars")}`);
  await page.waitForLoadState("networkidle");
  const bytes = course.fetched.reduce(
    (sum, file) => sum + statSync(join(dist, "site", file)).size,
    0,
  );
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(8000);
  expect(page.workers()).toEqual([]);
});

test("it takes attributes or a document, and tells of each fit or refusal", async () => {
  const page = await course.open(`${listening}
    <regression-explorer id="a" panels="equation" src="doses.csv"></regression-explorer>
    <regression-explorer id="b" panels="equation"></regression-explorer>
    <script>b.document = { data: "x,y\\n1,1\\n2,3\\n3,4", formula: "y ~ 0 + x", digits: 3 };</script>
    ${course.script}`);
  const last = (id) => page.evaluate(`heard.findLast(({ id }) => id === "${id}")`);
  await expectText(page, `#a ${equation}`, "predicted effect = −0.6667 + 2.5 dose");
  await expectText(page, `#b ${equation}`, /predicted y = 1\.36 x$/);
  await expect
    .poll(() => last("b"))
    .toMatchObject({ type: "fit", formula: "y ~ 0 + x", summary: { n: 3 } });
  expect((await last("b")).coefficients[0].estimate).toBeCloseTo(19 / 14, 12);

  await page.evaluate('a.setAttribute("formula", "effect ~ doze")');
  await expect.poll(() => last("a")).toMatchObject({ type: "refusal", kind: "unknownColumn" });
  await expectText(page, "#a .problem", /doze/);
  await page.evaluate('a.document = { ...b.document, formula: "x ~ 1" }');
  await expectText(page, `#a ${equation}`, /predicted x = 2$/);

  await page.evaluate('a.document = { formulas: "y ~ x" }');
  await expectText(page, "#a .notice", /“formulas” is wrong\. There is no such setting/);
  await page.evaluate('a.removeAttribute("formula"), a.setAttribute("link", "example=galton")');
  await expectText(page, `#a ${equation}`, "0.6463 parent");

  // Moved, it keeps its document. Removed, its table leaves the worker that the other still uses.
  await page.evaluate("document.body.prepend(b)");
  await expectText(page, `#b ${equation}`, /1\.36 x$/);
  await page.evaluate('b.remove(), a.setAttribute("formula", "child ~ 1")');
  await expectText(page, `#a ${equation}`, "predicted child = 68.09");
});
