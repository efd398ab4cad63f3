import { expect, test } from "vitest";
import { press } from "./browser.js";
import { choose, readouts, readoutsWhen, slide, walk } from "./lesson-page.js";
import { expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const shows = (page, numbers) => expect.poll(() => readouts(page)).toMatchObject(numbers);
const cellsOf = (page, name) =>
  page.getByRole("row", { name }).last().getByRole("cell").allInnerTexts();

async function nudge(page, name, key, times) {
  await page.getByRole("slider", { name }).focus();
  for (let i = 0; i < times; i++) await page.keyboard.press(key, { delay: 30 });
}

// The expected numbers are R's, from lm(), glm(), anova() and predict().

test("groups: dummies make ANOVA and ANCOVA one model, and the response picks its kind", async () => {
  const excess = "Squares above the least";
  await walk(browser, "groups", [
    async (page) => {
      const first = await readoutsWhen(page, (shown) => shown[excess] > 100);
      await nudge(page, "for females", "Shift+ArrowDown", 3);
      await readoutsWhen(page, (shown) => shown[excess] < first[excess]);
      await press(page, "Show the best line");
      await shows(page, { Intercept: 3862, Slope: 683, [excess]: 0 });
      await expectText(page, ".notice", /t = 8\.54/);
    },
    async (page) => {
      await shows(page, { Intercept: 190, "R²": 0.778, F: 594.8 });
      expect(await cellsOf(page, "Gentoo")).toEqual(["1", "0", "1", "217.2"]);
      await choose(page, "Gentoo");
      await shows(page, { Intercept: 217.2, "R²": 0.778, F: 594.8 });
      expect(await cellsOf(page, "Gentoo")).toEqual(["1", "0", "0", "217.2"]);
      expect(await cellsOf(page, "Coefficient")).toEqual(["217.2", "−27.23", "−21.36", ""]);
    },
    async (page) => {
      await shows(page, { Coefficients: 3, "R²": 0.67, F: 344 });
      await choose(page, "Both");
      await shows(page, { Coefficients: 4, "R²": 0.783, F: 18.4 });
      await choose(page, "Both, and their product");
      await shows(page, { Coefficients: 6, "R²": 0.79, F: 5.53 });
    },
    async (page) => {
      const names = {
        "A measurement": [/Linear regression/, /ANOVA/, /ANCOVA/],
        "Yes or no": [/Logistic regression/, /Logistic, with dummies/, /Logistic, with both/],
        "A count": [/Poisson regression/, /Log-linear/, /Poisson, with both/],
      };
      for (const [response, models] of Object.entries(names)) {
        await choose(page, response);
        for (const [k, predictors] of ["Numbers", "Categories", "Both"].entries()) {
          await choose(page, predictors);
          await expectText(page, ".readouts", models[k]);
          const summary = await page.locator(".plot").getAttribute("aria-label");
          expect(summary.startsWith("Fitted probability")).toBe(response === "Yes or no");
        }
      }
    },
    async (page) => {
      await shows(page, { Coefficients: 7, Deviance: 112 });
      await choose(page, "And blond with blue");
      await shows(page, { Coefficients: 8, Deviance: 26.8 });
      await expectText(page, ".notice", /expects 64 blue-eyed blondes, and there are 64/);
      await choose(page, "And every pairing");
      await shows(page, { Coefficients: 16, Deviance: 0 });
    },
  ]);
});

test("curves: a closer fit is not a better one, and no fit knows what lies beyond", async () => {
  const moved = "This step moved the curve by";
  const [fitted, heldOut] = ["Squares, fitted points", "Squares, held-out points"];
  await walk(browser, "curves", [
    async (page) => {
      const formulas = {
        "a + b log x": true,
        axᵇ: false,
        "a + cx − bx²": true,
        "ax / (b + x)": false,
      };
      for (const [formula, isLinear] of Object.entries(formulas)) {
        await choose(page, formula);
        await page.getByLabel(`with the curve ${formula} for`).waitFor();
        await expectText(page, ".notice", isLinear ? /linear in its parameters/ : /nonlinear/);
        const steps = new Set();
        for (const notch of [1, 3, 5]) {
          await slide(page, "Parameter b", notch);
          steps.add((await readouts(page))[moved]);
        }
        expect(steps.size).toBe(isLinear ? 1 : 3);
      }
    },
    async (page) => {
      await shows(page, { Slope: 0.966, "Largest leverage": 86 });
      await slide(page, "Body weight", 0);
      await slide(page, "Brain weight", 0);
      await shows(page, { Slope: 0.752, "Largest leverage": 11 });
    },
    async (page) => {
      const line = await readouts(page);
      await slide(page, "Degree", 2);
      const parabola = await readoutsWhen(page, (shown) => shown[fitted] < line[fitted]);
      await slide(page, "Degree", 12);
      const wild = await readoutsWhen(page, (shown) => shown[fitted] < parabola[fitted]);
      expect(parabola[heldOut]).toBeLessThan(line[heldOut] / 2);
      expect(wild[heldOut]).toBeGreaterThan(10 * parabola[heldOut]);
      await expectText(page, ".notice", /best at degree 2\./);
      await press(page, "New sample");
      await readoutsWhen(page, (shown) => shown[heldOut] !== wild[heldOut]);
    },
    async (page) => {
      const error = "Mean square, held out";
      expect((await readouts(page))[error]).toBeGreaterThan(1000);
      await slide(page, "Share of points", 0.3);
      await readoutsWhen(page, (shown) => shown[error] < 560);
      await slide(page, "Share of points", 0.1);
      await readoutsWhen(page, (shown) => shown[error] > 650);
      await expectText(page, ".notice", /follows the noise/);
    },
    async (page) => {
      await press(page, "Show what happened");
      await shows(page, { Predicted: 106, "95% interval": 90, Actual: 68 });
      await expectText(page, ".notice", /The interval misses it/);
      await choose(page, "3");
      await readoutsWhen(page, (shown) => shown.Predicted < 40);
    },
  ]);
});

test("building: one model is chosen, checked, revised, judged and given its scope", async () => {
  const page = await walk(browser, "building", [
    async (page) => {
      await shows(page, { "Variation described": 49 });
      await choose(page, "Estimate");
      await expectText(page, ".readouts", /−4\.6 to −2/);
      await choose(page, "Screen");
      await expectText(page, ".notice", /Here, temperature, wind and sunlight\./);
      await choose(page, "Predict");
      await expectText(page, ".notice", /About 72 ppb/);
    },
    async (page) => {
      await press(page, "wind");
      await press(page, "sunlight");
      await shows(page, { "R²": 0.606 });
      await press(page, "moon");
      await shows(page, { "R²": 0.61 });
    },
    async (page) => {
      await expectText(page, ".intro", /sunlight \+ moon\./);
      // A change of mind in an earlier step comes along too.
      await press(page, "Back");
      await press(page, "moon");
      await press(page, "Next");
      await expectText(page, ".intro", /wind \+ sunlight\./);
      await shows(page, { "Checks in doubt": 3 });
      await choose(page, "Normality");
      await expectText(page, ".notice", /skewed/);
    },
    async (page) => {
      await expectText(page, ".notice", /in doubt: linearity, normality and influence\./);
      await choose(page, "Cube root");
      await press(page, "wind");
      await expectText(page, ".readouts", /Linearity\s*Doubtful/);
      await expectText(page, ".notice", /in doubt: linearity\./);
    },
    async (page) => {
      await expectText(page, ".readouts", /Everything/);
      await expectText(page, ".notice", /To predict/);
      await choose(page, "BIC");
      await expectText(page, ".readouts", /Yours/);
      await shows(page, { "Your score": 174.5 });
    },
    async (page) => {
      await shows(page, { Ozone: 37 });
      await nudge(page, "A new day", "Shift+ArrowRight", 1);
      await nudge(page, "A new day", "Shift+ArrowUp", 2);
      await expectText(page, ".readouts", /Hidden extrapolation/);
      await nudge(page, "A new day", "Shift+ArrowRight", 1);
      await expectText(page, ".notice", /No day in the data went this far.*111 days/s);
    },
  ]);
  await expectText(page, "main", /temperature = 100 is outside the fitted range/);
});
