// Races in the page. A job's races share one browser, and those on the same file share a tab.
import { launch } from "../../browser/browser.js";
import { openFile } from "./actions.js";
import { salesFile } from "./files.js";
import { openTab } from "./tab.js";

export const sharesThread = true;

const longestTaskAllowed = 50;

let browser;
let held;

export const theBrowser = async () => (browser ??= await launch(["--js-flags=--expose-gc"]));

export const close = () => browser?.close();

/** A tab with this file open, and the document that it opened as kept in `opened`. */
async function tabWith(path) {
  if (held?.path === path) return held.tab;
  await held?.tab.close();
  held = undefined;
  const tab = await openTab(await theBrowser());
  await tab.time(openFile(path));
  await tab.page.locator("regression-explorer").evaluate(({ document }) => {
    globalThis.opened = document;
  });
  held = { path, tab };
  return tab;
}

/** A side from a function that gives what a tab's `time` does. */
export function timedSide(name, timed, traits = { runsOnce: true }) {
  let [longest, peak] = [0, 0];
  async function run() {
    const { milliseconds, longestTask = 0, bytes = 0, note, answer } = await timed();
    if (browser.errors.length > 0) throw new Error(browser.errors.splice(0).join("\n"));
    [longest, peak] = [Math.max(longest, longestTask), Math.max(peak, bytes)];
    const missed = `[no task over ${longestTaskAllowed} ms: MISSED, by one of ${Math.round(longest)}]`;
    return {
      milliseconds,
      answer,
      note: note ?? (longest > longestTaskAllowed ? missed : undefined),
    };
  }
  return { name, run, memory: () => peak, ...traits };
}

async function timeStep({ from, before, act, file = salesFile, mayRefuse }, rows, turn) {
  const tab = await tabWith(file(rows));
  await tab.time(async (page) => {
    await page.mouse.move(0, 0);
    await page.keyboard.press("Escape");
    for (const clear of await page.locator(".selection button:text-is('Clear')").all())
      await clear.click();
    await page.locator("regression-explorer").evaluate((element, settings) => {
      element.document = { ...opened, ...settings };
    }, from);
  });
  if (before) await tab.time((page) => before(page, rows));
  const timing = await tab.time((page) => [act].flat().at(turn % [act].flat().length)(page, rows));
  const [problem] = await tab.page.locator(".message.problem").allTextContents();
  if (problem && !mayRefuse) throw new Error(problem);
  return timing;
}

/**
 * A race for each step at each size. A step has a `title`, the settings that it starts `from`, perhaps
 * an untimed action `before`, and the timed `act`, or several to take turns. `sizes`, `file` and
 * `target` (by size) are optional. An act that ends in a refusal fails, unless it `mayRefuse`.
 */
export function pageRaces(steps) {
  const races = steps.flatMap(({ sizes = [100, 10_000, 1_000_000], ...step }) =>
    sizes.map((rows) => ({
      title: step.title,
      rows,
      target: step.target?.[rows],
      sides() {
        let turn = 0;
        const traits = Array.isArray(step.act) ? { runsSingly: true } : undefined;
        return [timedSide("product", () => timeStep(step, rows, turn++), traits)];
      },
    })),
  );
  return races.toSorted((a, b) => a.rows - b.rows);
}
