import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { serve } from "./browser.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser();

/** Runs in Node, and as text in the page. */
const useApi = `async ({ fit, readTable }) => {
  const file = new File(["y;x;g\\n1,5;1;a\\n2;2;b\\n4,25;3;a\\n;4;b\\n7;5;a\\n9;7;b"], "data.csv");
  const model = await fit(await readTable(file), "y ~ x + g", { covariance: "HC3" });
  const refusal = await fit({ y: [1, 2] }, "y ~ z").catch((error) => [error instanceof Error, error.kind]);
  const { table } = model.predict({ rows: [{ x: 3, g: "b" }] });
  return [model.coefficients, model.summary, model.droppedRows, table, refusal];
}`;

test("the package gives the same results in a browser, with no bundler, as in Node", async () => {
  const server = await serve(async (path) =>
    extname(path) === ".js"
      ? [await readFile(join(import.meta.dirname, "../../dist/package", path)), ".js"]
      : ["<!doctype html>", ".html"],
  );
  const page = await browser.open(server.origin);
  const inBrowser = await page.evaluate(`import("/index.js").then(${useApi})`);
  server.close();
  const inNode = await new Function(`return ${useApi}`)()(await import("regression-explorer"));
  expect(inNode.slice(-1)).toEqual([[true, "unknownColumn"]]);
  expect(inNode[2]).toEqual([4]);
  expect(inBrowser).toEqual(inNode);
});
