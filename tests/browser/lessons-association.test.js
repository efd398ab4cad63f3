import { expect, test } from "vitest";
import { press } from "./browser.js";
import { choose, readouts, readoutsWhen, slide, walk } from "./lesson-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();

test("correlation: r is the covariance without its units, and is blind to a curve", async () => {
  const r = "Correlation r";
  await walk(browser, "correlation", [
    async (page) => {
      expect((await readouts(page))[r]).toBeNaN();
      await slide(page, "Your guess", 0.5);
      await press(page, "Check");
      const first = await readoutsWhen(page, (shown) => shown[r] > 0.5);
      expect(first["You are off by"]).toBeCloseTo(first[r] - 0.5, 1);
      await press(page, "Another cloud");
      await press(page, "Check");
      await readoutsWhen(page, (shown) => shown[r] < 0);
    },
    async (page) => {
      // R: cov(c(1, 2, 3, 4, 6, 7, 8, 9), c(2, 4, 6.5, 2.5, 7, 3.5, 6, 8.5))
      expect((await readouts(page)).Covariance).toBe(4.36);
      await page.getByRole("slider", { name: "Point 8" }).focus();
      for (let i = 0; i < 8; i++) await page.keyboard.press("Shift+ArrowDown", { delay: 30 });
      await readoutsWhen(page, (shown) => shown.Covariance < 0 && shown[r] < 0);
      await expectText(page, ".announcer", /Covariance: −/);
    },
    async (page) => {
      expect(await readouts(page)).toEqual({ Covariance: 110, [r]: 0.807 });
      await choose(page, "km/h and metres");
      expect((await readoutsWhen(page, (shown) => shown.Covariance === 53.9))[r]).toBe(0.807);
      await choose(page, "Standard units");
      await readoutsWhen(page, (shown) => shown.Covariance === 0.807);
    },
    async (page) => {
      await slide(page, "Points in a sample", 2);
      const shown = await readoutsWhen(page, (now) => now["Divided by n"] < 0.45);
      expect(shown["Divided by n − 1"]).toBeCloseTo(shown["True covariance"], 1);
      expect(shown["Divided by n"]).toBeCloseTo(shown["True covariance"] / 2, 1);
    },
    async (page) => {
      expect((await readouts(page))[r]).toBeGreaterThan(0.99);
      await slide(page, "Watch for", 4);
      await readoutsWhen(page, (shown) => shown[r] === 0);
    },
  ]);
});

test("galton: the extreme regress to the mean, whichever way one predicts", async () => {
  await walk(browser, "galton", [
    async (page) => {
      const tall = await readouts(page);
      expect(tall["Their mean height"]).toBeLessThan(71.5);
      expect(tall["Their mean height"]).toBeGreaterThan(tall["Mean of all children"]);
      await slide(page, "Parents’ height", 64.5);
      const short = await readoutsWhen(page, (shown) => shown["Children in the strip"] === 23);
      expect(short["Their mean height"]).toBeGreaterThan(64.5);
      expect(short["Their mean height"]).toBeLessThan(short["Mean of all children"]);
    },
    async (page) => {
      expect(await readouts(page)).toMatchObject({ Slope: 0.646, "Correlation r": 0.459 });
      await choose(page, "Standard units");
      await readoutsWhen(
        page,
        (shown) => shown.Slope === 0.459 && shown["Correlation r"] === 0.459,
      );
    },
    async (page) => {
      await choose(page, "parent from child");
      const [forward, backward, square] = Object.values(
        await readoutsWhen(page, (shown) => shown["Slope, parent from child"] < 1),
      );
      expect(forward * backward).toBeCloseTo(square, 2);
    },
    async (page) => {
      await slide(page, "True correlation", 1);
      await readoutsWhen(page, (shown) => Object.values(shown).every((slope) => slope === 1));
    },
    async (page) => {
      const shown = await readouts(page);
      expect(shown["Their second mean"]).toBeLessThan(shown["Their first mean"] - 3);
      expect(shown["Their second mean"]).toBeGreaterThan(65);
      await expectText(page, ".notice", /eugenics/);
    },
  ]);
});

test("confounding: one slope has three stories, and a lottery tells them apart", async () => {
  const truth = "True effect of an hour";
  const stories = { "Common response": 0, Confounding: 1.9, Cause: 3 };
  await walk(browser, "confounding", [
    async (page) => {
      const { "Fitted slope": slope } = await readouts(page);
      for (const [story, effect] of Object.entries(stories)) {
        await choose(page, story);
        await readoutsWhen(page, (now) => now[truth] === effect && now["Fitted slope"] === slope);
      }
    },
    async (page) => {
      for (const [story, effect] of Object.entries(stories)) {
        await choose(page, story);
        await readoutsWhen(page, (now) => Math.abs(now["Slope, holding it fixed"] - effect) < 0.4);
      }
    },
    async (page) => {
      await choose(page, "Within species");
      const shown = await readoutsWhen(page, (now) => now["Slope, within species"] === 0.2);
      expect(shown["Slope, all together"]).toBe(-0.085);
    },
    async (page) => {
      const chosen = await readouts(page);
      expect(chosen["Fitted slope"]).toBeGreaterThan(3 * chosen[truth]);
      await choose(page, "A lottery");
      await readoutsWhen(page, (now) => Math.abs(now["Fitted slope"] - now[truth]) < 0.4);
    },
    async (page) => {
      // The odds ratios are those of R's glm().
      const ratios = () => expect.poll(async () => Object.values(await readouts(page)));
      await ratios().toEqual([5.6]);
      await choose(page, "Consistency");
      await ratios().toEqual([6.8, 6.3, 3.5]);
      await choose(page, "Time order");
      await page.getByRole("img", { name: /then diagnosis/ }).waitFor();
      await choose(page, "Dose and response");
      await ratios().toEqual([4, 8, 31]);
    },
  ]);
});
