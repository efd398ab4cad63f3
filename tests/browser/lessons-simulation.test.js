import { expect, test } from "vitest";
import { press } from "./browser.js";
import { choose, readouts, readoutsWhen, slide, walk } from "./lesson-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const isNear = (value, target, within) => Math.abs(value - target) < within;

test("samples scatter about the truth as the standard errors and intervals say", async () => {
  await walk(browser, "sampling", [
    async (page) => {
      const before = await readouts(page);
      await press(page, "Draw another sample");
      const mean = "This sample’s mean there";
      const after = await readoutsWhen(page, (shown) => shown[mean] !== before[mean]);
      expect([before, after].map((shown) => shown["True mean at 3 hours"])).toEqual([61, 61]);
      expect(isNear(after[mean], 61, 6)).toBe(true);
    },
    async (page) => {
      let last = 0;
      for (let sample = 0; sample < 3; sample++) {
        const shown = await readoutsWhen(page, (now) => now["Σ errors²"] !== last);
        last = shown["Σ errors²"];
        expect(shown["Mean residual"]).toBe(0);
        expect(shown["Mean error"]).not.toBe(0);
        expect(shown["Σ residuals²"]).toBeLessThan(last);
        await press(page, "Draw another sample");
      }
      await choose(page, "Residuals");
    },
    async (page) => {
      await press(page, "Draw 1,000");
      const small = await readoutsWhen(page, (shown) => shown.Samples === 1001);
      expect(isNear(small["Mean of the slopes"], 7, 0.1)).toBe(true);
      expect(small["SD of the slopes"] / small["Standard error"]).toBeCloseTo(1, 1);
      // From 15 rows to 60.
      await slide(page, "Rows in a sample", 7);
      await readoutsWhen(page, (large) =>
        isNear(large["SD of the slopes"] / small["SD of the slopes"], 0.5, 0.04),
      );
    },
    async (page) => {
      await press(page, "Draw 1,000");
      const shown = await readoutsWhen(page, (now) => now.Samples > 1000);
      expect(isNear(shown["Intervals that hold"], 95, 2)).toBe(true);
      await choose(page, "50%");
      await readoutsWhen(page, (now) => isNear(now["Intervals that hold"], 50, 4));
    },
    async (page) => {
      const [mean, one] = ["The mean at 3 hours, ±", "One student at 3 hours, ±"];
      const small = await readouts(page);
      await slide(page, "Rows in a sample", 13);
      const large = await readoutsWhen(page, (shown) => shown[mean] < small[mean] / 8);
      expect(isNear(large[one], 1.96 * 6, 0.8)).toBe(true);
    },
  ]);
});

test("each broken assumption spoils some results and leaves others", async () => {
  const slope = "Slope’s coverage";
  await walk(browser, "assumptions", [
    async (page) => {
      await choose(page, "Skewed");
      const shown = await readoutsWhen(page, (now) => now["Predictions’ misses, below"] < 5);
      expect(shown["Predictions’ misses, above"]).toBeGreaterThan(80);
      expect(isNear(shown[slope], 95, 1.5)).toBe(true);
    },
    async (page) => {
      expect(isNear((await readouts(page))["Its coverage"], 95, 1.5)).toBe(true);
      await slide(page, "Curvature", 0.8);
      const shown = await readoutsWhen(page, (now) => now["Its coverage"] < 10);
      expect(shown["True mean at high x"] - shown["Average estimate"]).toBeGreaterThan(1);
      await expectText(page, ".notice", /This is bias/);
    },
    async (page) => {
      await slide(page, "Unequal spread", 0.7);
      const shown = await readoutsWhen(page, (now) => now["Predictions’ coverage, high x"] < 75);
      expect(shown["Predictions’ coverage, low x"]).toBeGreaterThan(99);
      expect(shown[slope]).toBeGreaterThan(85);
    },
    async (page) => {
      await slide(page, "Correlated errors", 0.95);
      const shown = await readoutsWhen(page, (now) => now[slope] < 40);
      expect(shown["SD of the slopes"]).toBeGreaterThan(3 * shown["Standard error"]);
      await choose(page, "Is random");
      await readoutsWhen(page, (now) => now[slope] > 90);
    },
    async (page) => {
      const first = await readouts(page);
      expect(first).toEqual({ Intercept: 3, Slope: 0.5, "Its standard error": 0.118, "R²": 0.67 });
      for (const set of [2, 3, 4]) {
        await choose(page, `Set ${set}`);
        await expectText(page, ".notice", new RegExp(`set ${set}`, "i"));
        expect(await readouts(page)).toEqual(first);
      }
    },
  ]);
});
