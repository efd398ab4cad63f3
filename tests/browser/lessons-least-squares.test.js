import { expect, test } from "vitest";
import { choose, readouts, readoutsWhen, slide, walk } from "./lesson-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const press = (page, name) => page.getByRole("button", { name }).click();

test("least squares: no line beats it, signed misses cancel, and the sums add up", async () => {
  let least;
  await walk(browser, "least-squares", [
    async (page) => {
      expect((await readouts(page))["SD of the errors"]).toBe(0);
      await slide(page, "Price for each km", 1.5);
      await slide(page, "Traffic and luck", 3);
      await readoutsWhen(page, (shown) => shown["SD of the errors"] > 2 && shown.Slope === 1.5);
      await expectText(page, ".notice", /5 \+ 1.5 × distance \+ error/);
    },
    async (page) => {
      const first = await readouts(page);
      expect(first["The least possible"]).toBeNaN();
      await expect.poll(() => page.locator(".plot-fit").count()).toBe(1);
      await page.getByRole("slider", { name: "Handle 2" }).press("Shift+ArrowUp");
      await readoutsWhen(page, (now) => now["Your sum of squares"] < first["Your sum of squares"]);
      await page.getByRole("textbox").fill("y = 1.8x + 7.3");
      await press(page, "Reveal the best fit");
      const close = await readoutsWhen(
        page,
        (now) => now["Your sum of squares"] < 1.001 * now["The least possible"],
      );
      least = close["The least possible"];
      expect(close["Your lowest so far"]).toBeGreaterThan(least);
    },
    async (page) => {
      for (const slope of [-1, 1.8, 4]) {
        await slide(page, "Slope", slope);
        expect(await readouts(page)).toEqual({ "Sum of the misses": 0 });
      }
      await choose(page, "their sizes");
      await readoutsWhen(page, (now) => now["Sum of their sizes"] > 50);
      await choose(page, "their squares");
      await readoutsWhen(page, (now) => now["Sum of their squares"] > 5 * least);
      await slide(page, "Slope", 1.8);
      await readoutsWhen(page, (now) => Math.abs(now["Sum of their squares"] - least) < 0.02);
      await expectText(page, ".notice", /near a slope of 1.8,/);
    },
    async (page) => {
      const high = (await readouts(page))["Sum of squares"];
      await page.getByRole("slider", { name: "Place on the surface" }).press("Shift+ArrowUp");
      await readoutsWhen(page, (now) => now.Slope > 0 && now["Sum of squares"] < high);
      await press(page, "Go to the bottom");
      await readoutsWhen(page, (now) => now["Sum of squares"] === least);
      await expectText(page, ".notice", /Yours is the least possible/);
    },
    async (page) => {
      const usual = await readouts(page);
      expect(usual["Left over"]).toBe(least);
      await slide(page, "Traffic and luck", 7);
      const noisy = await readoutsWhen(page, (now) => now["R²"] < usual["R²"]);
      for (const shown of [usual, noisy]) {
        expect((shown.Explained + shown["Left over"]) / shown.Total).toBeCloseTo(1, 3);
        expect(shown.Explained / shown.Total).toBeCloseTo(shown["R²"], 2);
      }
      await slide(page, "Traffic and luck", 0);
      await readoutsWhen(page, (now) => now["R²"] === 1 && now["Left over"] === 0);
    },
  ]);
});
