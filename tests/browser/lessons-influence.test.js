import { expect, test } from "vitest";
import { choose, readoutsWhen, walk } from "./lesson-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();

/** Each step is a whole unit of the axis. */
async function nudge(page, direction, steps) {
  const point = page.getByRole("slider", { name: "The extra point" });
  for (let step = 0; step < steps; step++) await point.press(`Shift+Arrow${direction}`);
}

test("influence: it takes both leverage and a residual to move a line, and MM resists both", () =>
  walk(browser, "influence", [
    async (page) => {
      const high = await readoutsWhen(page, (shown) => shown["Its residual"] > 5);
      const { x, y, width, height } = await page.getByRole("slider").boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + 80, y + 400, { steps: 3 });
      await page.mouse.up();
      const low = await readoutsWhen(page, (shown) => shown["Its residual"] < -5);
      for (const shown of [high, low])
        expect(shown["Slope with it"]).toBe(shown["Slope without it"]);
    },
    async (page) => {
      const before = await readoutsWhen(page, (shown) => shown["Its leverage"] > 0.6);
      expect(before["Slope with it"]).toBeCloseTo(before["Slope without it"], 1);
      await nudge(page, "Down", 10);
      // The line follows by the leverage, and the residual takes the rest.
      const residual = before["Its residual"] - 10 * (1 - before["Its leverage"]);
      const after = await readoutsWhen(
        page,
        (shown) => Math.abs(shown["Its residual"] - residual) < 0.12,
      );
      expect(after["Slope with it"]).toBeLessThan(0);
      expect(after["Its leverage"]).toBe(before["Its leverage"]);
      await expectText(page, ".announcer", "Slope with it: −");
    },
    async (page) => {
      await readoutsWhen(page, (shown) => shown["Cook’s distance"] < 1);
      await expectText(page, ".notice", "high leverage, but keeps");
      await nudge(page, "Down", 5);
      await readoutsWhen(page, (shown) => shown["Cook’s distance"] > 1);
      await expectText(page, ".notice", /outlier too.*over the usual limit/);
      await nudge(page, "Left", 6);
      await nudge(page, "Down", 4);
      await expectText(
        page,
        ".notice",
        /an outlier, but has little leverage.*within the usual limit/,
      );
    },
    async (page) => {
      const gap = (shown, name) => Math.abs(shown[name] - shown["Slope without it"]);
      const near = await readoutsWhen(page, (shown) => shown["Its weight"] < 0.2);
      expect(gap(near, "Robust slope")).toBeLessThan(gap(near, "Least squares slope") / 3);
      await nudge(page, "Right", 12);
      await nudge(page, "Down", 14);
      await readoutsWhen(page, (shown) => shown["Robust slope"] < 0.15);
      await choose(page, "MM");
      await readoutsWhen(
        page,
        (shown) => shown["Its weight"] === 0 && gap(shown, "Robust slope") < 0.05,
      );
    },
    async (page) => {
      const plain = await readoutsWhen(page, (shown) => shown.Slope < 0);
      expect(plain["Least squares, without the giants"]).toBeGreaterThan(1.5);
      await expectText(page, ".notice", /Cook’s distance is only 0\.\d+:/);
      await choose(page, "Huber");
      await readoutsWhen(page, (shown) => shown.Slope < 0 && shown.Slope !== plain.Slope);
      await choose(page, "MM");
      await readoutsWhen(page, (shown) => shown.Slope > 2);
    },
  ]));
