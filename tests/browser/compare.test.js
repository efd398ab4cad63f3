import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { paste, pressFirst } from "./browser.js";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const formula = (page) => page.getByLabel("Formula", { exact: true });
const table = (title) => `section[aria-label="${title}"]`;

/** Opens the page's address afresh, once that holds the last change. */
async function reopened(page, lastChange) {
  await expect.poll(() => page.url()).toMatch(lastChange);
  return browser.open(page.url());
}

test("pinned models are not ranked until they share their rows, and a link keeps them", async () => {
  const page = await browser.open("example=ozone&formula=ozone~wind&view=compare");
  await pressFirst(page, "Pin this model");
  await formula(page).fill("ozone ~ wind + sunlight");
  await expectText(page, ".compare .caution", /different rows.*not ranked/);
  expect(await page.locator(".leader").count()).toBe(0);
  await pressFirst(page, "Refit them on the rows they share");
  await expectText(page, ".ranking", /^Model B does best by adjusted R², AIC, BIC and CV error\./);
  await expectText(page, table("Nested tests"), /A within B Partial F [\d.]+ 1, 108/);
  await expectText(page, table("Coefficients side by side"), /sunlight 0\.1/);
  await page.getByLabel(/Scatterplot of ozone against wind, with the fits of A and B/).waitFor();
  await expectAccessible(page);

  const again = await reopened(page, /commonRows=true|#v\d+=/);
  await expectText(again, table("Measures of fit"), /A 111 2 .* B 111 3/);
  await formula(again).fill("log(ozone) ~ wind + sunlight");
  await again.getByRole("button", { name: /^Refit them with the response/ }).click();
  await expectText(again, ".pin-list", /^A log\(ozone\) ~ wind /);
  await pressFirst(again, "Use model A");
  await expect.poll(() => formula(again).inputValue()).toBe("log(ozone) ~ wind");
});

test("a subset is adopted with a warning, and the steps can be replayed", async () => {
  const page = await browser.open("example=mtcars&view=compare");
  await pressFirst(page, "Best subsets");
  await expectText(page, ".winner", /lowest Cp has 3 terms: wt, qsec and am\./);
  await page.getByLabel(/^Cp of the best subset .* 45° line/).waitFor();
  await pressFirst(page, "Use wt + qsec + am");
  await expectText(page, ".adoption-note", /p-values are optimistic/);
  await expect.poll(() => formula(page).inputValue()).toBe("mpg ~ wt + qsec + am");
  await expectText(page, ".search-scope", /^Choosing among 10 terms/);
  await expectAccessible(page);

  await pressFirst(page, "Stepwise");
  await expectText(page, ".step-account", /After step 3 of 3: mpg ~ wt \+ cyl \+ hp.*stops here/);
  await page.getByLabel("Judge by").selectOption("f");
  await expectText(page, ".step-account", /After step 2 of 2/);
  await pressFirst(page, "Back");
  await expectAccessible(page);
  const again = await reopened(page, /compare\.step=1/);
  await expectText(again, ".step-account", /After step 1 of 2.*cyl is added: its F of 13\.22/);
  await again.getByRole("tab", { name: "Fit" }).click();
  await expectText(again, ".adoption-note", /optimistic/);
  await pressFirst(again, "Export");
  const [report] = await Promise.all([
    again.waitForEvent("download"),
    pressFirst(again, "Save a report"),
  ]);
  expect(readFileSync(await report.path(), "utf8")).toMatch(/optimistic.*2\. Add cyl/s);
});

test("a long search waits to be asked for, and can be cancelled", async () => {
  const page = await browser.open("example=mtcars&view=compare");
  const names = Array.from({ length: 30 }, (_, k) => `x${k}`);
  const rows = Array.from({ length: 120 }, (_, i) => {
    const x = names.map((_, k) => Math.round(99 * Math.sin((i + 1) ** 2 * Math.sqrt(k + 0.5))));
    return [x.reduce((sum, value) => sum + value, i % 7), ...x].join("\t");
  });
  await paste(page, [["y", ...names].join("\t"), ...rows].join("\n"));
  await expectText(page, ".row-count", /120 rows/);
  await formula(page).fill("y ~ .");
  await page.getByRole("tab", { name: "Compare" }).click();
  await pressFirst(page, "Best subsets");
  await pressFirst(page, "Search");
  await pressFirst(page, "Cancel");
  await page.getByRole("button", { name: "Search", exact: true }).waitFor();
  await pressFirst(page, "Stepwise");
  await expectText(page, ".step-account", /After step \d+/);
});

test("several responses have a MANOVA and ellipses, and the other views follow the one shown", async () => {
  const page = await browser.open("example=mtcars");
  await page.getByText("More options").click();
  await page.getByLabel("Add response").selectOption("qsec");
  await page.getByRole("checkbox", { name: "hp" }).check();
  await expect.poll(() => formula(page).inputValue()).toBe("cbind(mpg, qsec) ~ wt + hp");
  await expectText(page, table("Residual covariance"), /mpg 6\.726 0\.6\d+ qsec/);
  await page.locator(".response-list").getByRole("button", { name: "qsec" }).click();
  await expectText(page, ".fitted-equation", /qsec = 18\.83/);
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Tests" }).click();
  await expectText(page, table("MANOVA table"), /wt Wilks’s Λ 0\.\d+ [\d.]+ 2, 28/);
  await expectText(page, ".conclusion", /hp is associated with mpg and qsec taken together/);
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Predict" }).click();

  const again = await reopened(page, /view=predict/);
  await again.getByLabel(/^Confidence and prediction ellipses for qsec and mpg/).waitFor();
  await expectText(again, table("Simultaneous intervals"), /mpg 20\.\d+ .* qsec 17\.\d+/);
  await expectAccessible(again);
  await again.getByLabel("Drop response").selectOption("mpg");
  await expect.poll(() => formula(again).inputValue()).toBe("qsec ~ wt + hp");
});
