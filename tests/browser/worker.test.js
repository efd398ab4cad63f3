import { expect, test } from "vitest";
import { paste, press, textOf } from "./browser.js";
import { expectText, useBrowser } from "./suite.js";

// The module may have 400 pages of 64 kB, as if on a phone with little to spare.
const browser = useBrowser(["--js-flags=--wasm-max-mem-pages=400"]);
const equation = ".fitted-equation";
const formulaOf = (page) => page.getByLabel("Formula", { exact: true });

async function pageWithOwnData() {
  const page = await browser.open();
  await paste(page, "x\ty\n1\t2\n2\t4\n3\t7");
  await expectText(page, equation, "−0.6667 + 2.5 x");
  await page.locator(".result[aria-busy=false]").waitFor();
  return page;
}

/** Runs `code` in the engine's worker when the next request arrives, before the engine has it. */
const onNextRequest = (page, code, test = 'value?.[0] === "y ~ 1"') =>
  page.workers()[0].evaluate(`{
    const stringify = JSON.stringify;
    JSON.stringify = (value, ...rest) => { if (${test}) { ${code} } return stringify(value, ...rest); };
  }; 0`);

test("a worker that crashes is replaced, and the work is replayed", async () => {
  const page = await pageWithOwnData();
  const [first] = page.workers();
  await onNextRequest(page, 'throw new WebAssembly.RuntimeError("unreachable");');
  await formulaOf(page).fill("y ~ 1");
  await expectText(page, equation, "predicted y = 4.333");
  await expect.poll(() => page.workers().includes(first)).toBe(false);
  await expectText(
    page,
    ".alert",
    "stopped unexpectedly, and was started again. Your work is safe.",
  );
});

test("a lesson says so too", async () => {
  const page = await browser.open("lesson=galton");
  await expectText(page, ".readouts", "Children in the strip 43");
  await onNextRequest(
    page,
    'throw new WebAssembly.RuntimeError("unreachable");',
    "value === undefined",
  );
  await press(page, "Start over");
  await expectText(page, ".alert", "was started again");
  await expectText(page, ".readouts", "Children in the strip 43");
});

test("a fit that needs more memory than there is says so, and the work goes on", async () => {
  const page = await pageWithOwnData();
  const rows = Array.from({ length: 2000 }, (_, i) => `${i % 7},g${i % 990},${(i * i) % 11}`);
  await paste(page, ["x,group,y", ...rows].join("\n"));
  await expectText(page, ".row-count", "2,000 rows");
  await formulaOf(page).fill("y ~ x");
  await expectText(page, equation, / x$/);
  const shown = await textOf(page, equation);
  await formulaOf(page).fill("y ~ x + group");
  await expectText(page, "#formula-message", "There is not enough memory for this.");
  await expectText(page, ".alert", "ran out of memory, and was started again. Your work is safe.");
  await formulaOf(page).fill("y ~ x + 1");
  await page.locator(".result[aria-busy=false]:not([data-stale])").waitFor();
  expect(await textOf(page, equation)).toBe(shown);
});

test("Cancel stops a calculation that will not end, and goes back to the last fit", async () => {
  const page = await pageWithOwnData();
  await onNextRequest(page, "for (;;);");
  await formulaOf(page).fill("y ~ 1");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.locator(".result[aria-busy=false]").waitFor();
  expect(await formulaOf(page).inputValue()).toBe("y ~ x");
  expect(await page.locator(".alert").count()).toBe(0);
  await formulaOf(page).fill("x ~ y");
  await expectText(page, equation, "predicted x = 0.2895 + 0.3947 y");
});
