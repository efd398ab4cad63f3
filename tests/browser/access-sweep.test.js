// Every view, topic, method panel and dialog: once wide and light, and once narrow and dark with
// the widest text spacing that WCAG asks for.
import axe from "axe-core";
import { expect, test } from "vitest";
import { entryFor } from "../../web/text/glossary/glossary";
import { layoutFaults } from "./layout-faults.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser();
const press = (name) => (page) => page.getByRole("button", { name, exact: true }).first().click();
const inTurn =
  (...steps) =>
  async (page) => {
    for (const step of steps) await step(page);
  };
const each = (link, key, values) => values.split(" ").map((value) => [`${link}&${key}=${value}`]);
const twoWay = "example=mtcars&formula=mpg~wt+factor(cyl)";
const pasteText = (text) => async (page) => {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.getByRole("tab", { name: "Fit" }).press("Control+V");
  await page.locator("dialog table").waitFor();
};

const screens = {
  fits: [
    ["example=mtcars"],
    ["example=mtcars", press("Try your own")],
    ["example=mtcars", press("Move points")],
    [
      "example=mtcars",
      async (page) => {
        await page.getByRole("textbox", { name: "Formula" }).fill("mpg ~ wt +");
        await page.locator("[data-stale]").waitFor();
        await page.waitForTimeout(700);
      },
    ],
    ...["trees", "births", "hair", "puromycin"].map((id) => [`example=${id}`]),
    ["example=mtcars&formula=cbind(mpg,qsec)~wt"],
    ["example=huron&method=arima"],
    ["example=cars&method=bisquare"],
    ["example=mtcars&formula=mpg~s(wt)+qsec&method=gam"],
    ["example=columbus&method=spatialLag&coordinates=east,north"],
  ],
  checks: [
    [`${twoWay}&view=assumptions`],
    ...each(
      `${twoWay}&view=assumptions`,
      "check",
      "linearity equalVariance normality independence influence collinearity",
    ),
  ],
  tests: [
    ...each(
      `${twoWay}&view=tests`,
      "tests.topic",
      "coefficient intervals region sums anova means terms hypothesis working resampling",
    ),
    ...each("example=ships&view=tests", "tests.topic", "deviance likelihoodRatio goodness"),
    ["example=mtcars&formula=cbind(mpg,qsec)~wt&view=tests"],
  ],
  "other views": [
    ["example=mtcars&view=predict"],
    ...each(`${twoWay}&view=compare`, "compare.pane", "models subsets stepwise"),
    ["example=mtcars&view=simulate"],
    ...each(
      "example=mtcars&view=data",
      "dataPane",
      "table summaries correlations scatterplots tests",
    ),
    ["lesson=all"],
    ["lesson=least-squares"],
  ],
  dialogs: [
    ...["Open…", "Export", "Share", "Glossary"].map((name) => ["example=cars", press(name)]),
    ["example=cars", inTurn(press("Share"), press("Embed…"))],
    ["example=cars", inTurn(press("Share"), press("Present…"))],
    ["example=cars", (page) => page.locator(".plot-tool").first().click()],
    ["example=cars", pasteText("x;y\n1,234;2\n2,345;oops\n3,456;5\n4,567;9\n5,678;8")],
  ],
};

/** Headings and names that are plain words, and need no explanation. */
const plain =
  /^(Row|Test|About|Value|Source|Model|Models|Terms|Fitted|Fit|This fit|For|Equation|Before|After|Move|Step|Difference|Observed|min|max|on|Estimated|Predicted \d|step|y|b|× value|= product)$/;

const spacing = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important;
  word-spacing: 0.16em !important } p { margin-bottom: 2em !important }`;

/** Waits until nothing has been asked for or drawn for a moment. */
const settle = (page) =>
  page
    .locator(".explorer")
    .first()
    .evaluate(async (explorer) => {
      const root = explorer.getRootNode();
      const state = () => root.querySelector(".enclosure").innerHTML;
      let last;
      while (
        last !== state() ||
        root.querySelector("[aria-busy=true]") ||
        root.querySelector("main").textContent.length < 120
      ) {
        last = state();
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
    });

/** Runs in the page. */
async function faultsOf(explorer) {
  const all = (selector) => [...explorer.querySelectorAll(selector)];
  const { violations } = await globalThis.axe.run(explorer.querySelector("dialog") ?? document, {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    resultTypes: ["violations"],
  });
  const overflows = [document.documentElement, ...all("dialog")].filter(
    (box) => box.scrollWidth > box.clientWidth + 1,
  );
  const bare = all("main .plot").filter(
    (plot) => !plot.getAttribute("aria-label") || !plot.nextElementSibling?.matches(".plot-tool"),
  );
  const isData = (name) => name.closest(".matrix, .level-counts, .equations, .entries");
  return {
    faults: [
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
      ),
      ...overflows.map(({ localName, scrollWidth }) => `${localName} is ${scrollWidth} px wide`),
      ...bare.map((plot) => `no summary or table: ${plot.getAttribute("aria-label")}`),
    ],
    terms: all(".glossed:not([data-meaning])").map(
      ({ dataset, textContent }) => dataset.entry ?? textContent,
    ),
    unexplained: all("main :is(table.numbers thead th, dt)")
      .filter((name) => !name.querySelector(".glossed") && !isData(name))
      .map(({ textContent }) => textContent),
  };
}

const looks = [
  ["wide and light", { viewport: { width: 1280, height: 800 } }],
  ["narrow and dark", { viewport: { width: 320, height: 640 }, colorScheme: "dark" }],
];
const cases = looks.flatMap((look) => Object.keys(screens).map((group) => [group, ...look]));

test.each(cases)("%s, %s", { timeout: 180_000 }, async (group, look, options) => {
  const page = await browser.open("example=anscombe", options);
  await page.locator(".plot").first().waitFor();
  await page.evaluate(axe.source);
  if (look.startsWith("narrow")) {
    await page
      .locator(".explorer")
      .first()
      .evaluate((explorer, rules) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(rules);
        explorer.getRootNode().adoptedStyleSheets.push(sheet);
      }, spacing);
  }
  const found = [];
  for (const [index, [link, act]] of screens[group].entries()) {
    // The digits make each a new address.
    await page.goto(`${browser.address}#${link}&digits=${4 + (index % 2)}`);
    await settle(page);
    if (act) await act(page).then(() => settle(page));
    expect(await page.locator(".alert").allTextContents(), link).toEqual([]);
    const { faults, terms, unexplained } = await page
      .locator(".explorer")
      .first()
      .evaluate(faultsOf);
    // An out-of-date fit lies under its note on purpose.
    if (!(await page.locator("[data-stale]").count())) faults.push(...(await layoutFaults(page)));
    const names = await page.locator(".pickers :is(.name, option)").allTextContents();
    const isOwn = (text) =>
      [...names, "mpg", "qsec"].some((name) =>
        new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`).test(text),
      );
    const lacking = [
      ...terms.filter((term) => !entryFor(term)),
      ...unexplained.filter((text) => !plain.test(text) && !isOwn(text)),
    ];
    found.push(
      ...[...faults, ...lacking.map((text) => `no meaning: ${text}`)].map(
        (fault) => `${link} (${index}): ${fault}`,
      ),
    );
    if (await page.locator("dialog").count()) await page.keyboard.press("Escape");
  }
  expect([...new Set(found)]).toEqual([]);
});
