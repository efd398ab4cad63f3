import { expect, test } from "vitest";
import { choose, readouts, readoutsWhen, slide, walk } from "./lesson-page.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser();

const notice = (page) => page.locator(".notice").innerText();
const near = (value, wanted, within) => Math.abs(value - wanted) <= within;
const shows = (page, wanted) => expect.poll(() => readouts(page)).toMatchObject(wanted);

async function press(page, name, key, times) {
  await page.getByRole("slider", { name }).focus();
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

// The cars' figures are those of R's lm().
test("plane: a slope with the other held fixed differs from the simple slope", async () => {
  await walk(browser, "plane", [
    async (page) => {
      await shows(page, { "Slope along weight": -5.34, "Squared residuals": 278 });
      await choose(page, "Both");
      await shows(page, {
        "Slope along weight": -3.88,
        "Slope along power": -0.0318,
        "Squared residuals": 195,
      });
      await expect.poll(() => page.locator(".plot-surface circle").count()).toBe(32);
      expect(await page.locator(".plot-surface canvas").count()).toBe(0);
    },
    async (page) => {
      await shows(page, { "At 3,000 lb": 22.1, "The step": -3.88 });
      await slide(page, "Power held at", 250);
      await shows(page, { "At 3,000 lb": 17.65, "The step": -3.88 });
      await choose(page, "Weight");
      await shows(page, { "The step": -3.18 });
    },
    async (page) => {
      await shows(page, { "Slope of the path": -3.88, "Slope on weight alone": -5.34 });
      await slide(page, "Follow", 100);
      await shows(page, { "Power gained per 1,000 lb": 46.2, "Slope of the path": -5.34 });
    },
    async (page) => {
      const opposed = await readouts(page);
      expect(opposed["Slope with x2 fixed"]).toBeGreaterThan(0.8);
      expect(opposed["Slope of x1 alone"]).toBeLessThan(0);
      await slide(page, "Correlation", 0);
      await readoutsWhen(page, (shown) =>
        near(shown["Slope of x1 alone"], shown["Slope with x2 fixed"], 0.15),
      );
      expect(await notice(page)).toContain("nearly agree");
    },
  ]);
});

test("geometry: the fit is the nearest point, at a right angle, and the squares add up", async () => {
  const page = await walk(browser, "geometry", [
    async (page) => {
      await shows(page, { "Intercept, b₀": 6, "Slope, b₁": -1 });
      await press(page, "y of row 3", "ArrowUp", 4);
      await shows(page, { "Slope, b₁": -0.5 });
      const entries = (name) =>
        page.getByRole("table", { name, exact: true }).locator("td").allInnerTexts();
      expect(await entries("y")).toEqual(["5", "6", "3"]);
      expect(await entries("X′y")).toEqual(["14", "24"]);
    },
    async (page) => {
      await shows(page, { "Squared distance to y": 24.75, "Least possible": 6 });
      await slide(page, "Intercept", 6);
      await slide(page, "Slope", -1);
      await shows(page, { "Squared distance to y": 6 });
      expect(await notice(page)).toContain("You have found");
    },
    async (page) => {
      await press(page, "y of row 1", "ArrowDown", 6);
      await shows(page, { "Residuals, e": -1.5, "Sum of 1 × e": 0, "Sum of x × e": 0 });
      expect((await notice(page)).match(/90°/g)).toHaveLength(2);
      await press(page, "y of row 2", "ArrowDown", 9);
      await expect.poll(() => notice(page)).toContain("y lies in the plane");
    },
    async (page) => {
      await expect.poll(() => page.locator(".readouts").innerText()).toMatch(/8 \+ 6\s+Total\s+14/);
      await slide(page, "y of row 2", 5);
      await slide(page, "y of row 3", 5);
      await expect.poll(() => notice(page)).toContain("nothing to explain");
      await slide(page, "y of row 2", 2);
      await shows(page, { "Explained + residual": 0, Total: 6 });
      await slide(page, "y of row 1", 2);
      await slide(page, "y of row 3", 0.5);
      await shows(page, { Total: 1.5 });
      expect(await notice(page)).toMatch(/0\.75, and also the squared cosine of the 30° angle/);
    },
  ]);
  await expect.poll(() => page.locator("main").innerText()).toContain("1.125");
});

test("multicollinearity: the slopes wobble and the ellipse stretches, but predictions on the ridge hold", async () => {
  const lastStop = 11;
  await walk(browser, "multicollinearity", [
    async (page) => {
      const steady = await readouts(page);
      await slide(page, "Correlation", lastStop);
      const sd = "SD of x1’s slope";
      const loose = await readoutsWhen(page, (shown) => shown[sd] > 3.5 * steady[sd]);
      await page.getByRole("button", { name: "New sample" }).click();
      await readoutsWhen(page, (shown) => !near(shown["Slope of x1"], loose["Slope of x1"], 0.3));
    },
    async (page) => {
      const [ratio, vif] = ["Ellipse’s length ÷ width", "Variance inflation, VIF"];
      await slide(page, "Correlation", 0);
      await readoutsWhen(page, (shown) => shown[ratio] < 1.5 && shown[vif] < 1.1);
      await slide(page, "Correlation", lastStop);
      await readoutsWhen(page, (shown) => shown[ratio] > 8 && shown[vif] > 15);
    },
    async (page) => {
      const on = await readouts(page);
      expect(await notice(page)).toContain("Among the rows");
      await press(page, "Where to predict", "Shift+ArrowDown", 2);
      await readoutsWhen(page, (shown) => shown["Its width"] > 5 * on["Its width"]);
      expect(await notice(page)).toContain("No row is like this spot");
    },
    async (page) => {
      const few = await readouts(page);
      await slide(page, "Rows", 640);
      const many = await readoutsWhen(page, (shown) => shown["Their SD"] < few["Their SD"] / 3);
      expect(many["Mean of the estimates"]).toBeCloseTo(1, 1);
      await choose(page, "Drop x2");
      await readoutsWhen(page, (shown) => near(shown["Mean of the estimates"], 1.98, 0.05));
    },
  ]);
});

test("normal: what joint normality gives, and normal marginals alone do not", async () => {
  const gap = "Gap from a normal curve";
  const [mean, sd] = ["Mean of b in the slice", "SD of b in the slice"];
  await walk(browser, "normal", [
    async (page) => {
      await slide(page, "Correlation", -0.5);
      await slide(page, "SD of b", 1.2);
      await shows(page, { Covariance: -0.6 });
    },
    async (page) => {
      await slide(page, "Correlation", -0.8);
      await slide(page, "SD of b", 0.7);
      await shows(page, { "SD of a alone": 1, "SD of b alone": 0.7 });
    },
    async (page) => {
      await shows(page, { "Its variance": 3.2, [gap]: 0 });
      await slide(page, "Weight", -2);
      await shows(page, { "Its variance": 2.6, [gap]: 0 });
    },
    async (page) => {
      await shows(page, { [mean]: 0.48, [sd]: 0.8 });
      await slide(page, "Slice", -2);
      await shows(page, { [mean]: -1.2, [sd]: 0.8 });
    },
    async (page) => {
      await shows(page, { Correlation: 0, [sd]: 1 });
      await choose(page, "A cross");
      await shows(page, { Correlation: 0, [sd]: 1.42 });
      await slide(page, "Slice", 0);
      await shows(page, { Correlation: 0, [sd]: 0.436 });
    },
    async (page) => {
      await shows(page, { "Its SD": 1, [gap]: 0 });
      await choose(page, "a + b");
      expect((await readoutsWhen(page, (shown) => shown[gap] > 0.005))["Its SD"]).toBe(1.5);
      await choose(page, "b");
      await shows(page, { "Its SD": 1, [gap]: 0 });
    },
  ]);
});
