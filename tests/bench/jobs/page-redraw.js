// A scatterplot drawn again at another width, against Observable Plot's raster mark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openFile } from "../page/actions.js";
import { salesFile } from "../page/files.js";
import { theBrowser, timedSide } from "../page/races.js";
import { newTab, openTab } from "../page/tab.js";

export { close, sharesThread } from "../page/races.js";

const rows = 1_000_000;
const scripts = ["d3/dist/d3.min.js", "@observablehq/plot/dist/plot.umd.min.js"];

/** Runs in the page. The clock stops once the frame with the new picture is painted. */
async function timeRedraw() {
  await new Promise(requestAnimationFrame);
  globalThis.turn = 1 + (globalThis.turn ?? 0);
  return probe.time(() => redraw(turn));
}

const sideIn = (name, { page }) =>
  timedSide(name, () => page.evaluate(timeRedraw), { runsSingly: true });

async function productTab(browser) {
  const tab = await openTab(browser);
  await tab.time(openFile(salesFile(rows)));
  await tab.time((page) =>
    page.locator("regression-explorer").evaluate((element) => {
      element.setAttribute("panels", "plot");
      globalThis.redraw = (turn) => {
        element.style.width = `${800 + turn}px`;
      };
    }),
  );
  await tab.page.evaluate(timeRedraw);
  return tab;
}

async function plotTab(browser, size) {
  const tab = await newTab(browser);
  await tab.page.goto("about:blank");
  for (const script of scripts) {
    await tab.page.addScriptTag({ path: join(import.meta.dirname, "../node_modules", script) });
  }
  const pairs = readFileSync(salesFile(rows), "utf8").replace(/^([^,]*,[^,]*),.*$/gm, "$1");
  await tab.page.evaluate(
    ([text, { width, height }]) => {
      const records = d3.csvParse(text);
      const [x, y] = ["x1", "y"].map((name) => Float64Array.from(records, (row) => row[name]));
      const fillOpacity = new Float32Array(x.length).fill(1);
      const root = document.body.attachShadow({ mode: "open" });
      globalThis.redraw = (turn) => {
        const dots = Plot.raster(x, {
          x,
          y,
          fill: "steelblue",
          fillOpacity,
        });
        root.replaceChildren(dots.plot({ width: width + turn, height }));
      };
    },
    [pairs, size],
  );
  return tab;
}

export const races = [
  {
    title: "a scatterplot",
    rows,
    target: { "Observable Plot": 10 },
    async sides() {
      const browser = await theBrowser();
      const ours = await productTab(browser);
      const theirs = await plotTab(browser, await ours.page.locator(".plot").boundingBox());
      return [sideIn("product", ours), sideIn("Observable Plot", theirs)];
    },
  },
];
