import fc from "fast-check";
import { fit } from "regression-explorer";
import { describe, expect, test } from "vitest";

const count = 24;
const column = (value) => Array.from({ length: count }, (_, i) => value(i));
const data = {
  mpg: column((i) => (i === 5 ? null : 30 - i / 2 + 3 * Math.sin(i * i))),
  wt: column((i) => (i === 9 ? null : 1.5 + i / 7)),
  hp: column((i) => 120 + 50 * Math.cos(3 * i)),
  "engine size": column((i) => 1 + ((i * 7) % 5)),
  kind: column((i) => ["car", "suv", "van"][i % 3]),
  w: column((i) => i % 4),
};
const complete = column((i) => i).filter((i) => i !== 5 && i !== 9);
const sumOver = (term) => complete.reduce((total, i) => total + term(i), 0);
const expectNear = (value, wanted, tolerance = 1e-10) =>
  expect(Math.abs(value - wanted)).toBeLessThanOrEqual(tolerance * Math.max(1, Math.abs(wanted)));
const number = fc.integer({ min: -5000, max: 5000 }).map((whole) => whole / 100);
const seeded = { seed: 1, numRuns: 40 };

describe("a typed equation", () => {
  test.each([
    ["mpg ~ wt", "mpg = 37 − 5 wt", [37, -5]],
    ["mpg ~ wt", "3x + 2", [2, 3]],
    ["mpg ~ wt", "y=-.5x", [0, -0.5]],
    ["mpg ~ wt", "ŷ = 1e1 – wt/4", [10, -0.25]],
    ["mpg ~ wt", "y\u0302 = 20 - 5(wt - 3)", [35, -5]],
    ["mpg ~ wt", "predicted mpg = 37.29 − 5.344\u2009wt", [37.29, -5.344]],
    ["mpg ~ wt", "mpg-hat = 2·wt + wt×3", [0, 5]],
    ["mpg ~ wt + hp", "y = 2 + 3*x1 + 4*x2", [2, 3, 4]],
    ["mpg ~ wt * hp", "1 + 2 hp*wt + wt:hp + x2", [1, 0, 1, 3]],
    ["mpg ~ wt + I(wt^2)", "2x² + x^2 + 4 I(wt^2) - x", [0, -1, 7]],
    ["mpg ~ `engine size`", "mpg = 1 + 2 engine size + `engine size`", [1, 3]],
    ["log(mpg) ~ log(wt)", "log(mpg) = 4 - 0.8 log(wt)", [4, -0.8]],
    ["log(mpg, base = 2) ~ wt", "log(mpg, base = 2) = 4 - wt", [4, -1]],
    ["mpg ~ wt * kind", "2 [kind = suv] + 3 kindvan + 4 wt × [kind = van]", [0, 0, 2, 3, 0, 4]],
    ["mpg ~ hp + I(hp + w)", "5 hp + 2 (hp + w)", [0, 5, 2]],
    ["mpg ~ log(hp + 1)", "2 log(hp + 1)", [0, 2]],
    ["mpg ~ I((hp - 1)^2)", "2 (hp - 1)^2", [0, 2]],
    ["mpg ~ I(wt - 3)", "20 - 5(wt - 3)", [20, -5]],
    ["mpg ~ poly(hp, 2)", "1 + 2 P1(hp) + 3 poly(hp, 2)2", [1, 2, 3]],
    ["mpg ~ 0 + wt", "4 wt", [4]],
    ["mpg ~ 1", "20", [20]],
  ])("for %s, %s", async (formula, equation, wanted) => {
    const { coefficients } = (await fit(data, formula)).guess({ equation });
    expect(Array.from(coefficients, (value) => value + 0)).toEqual(wanted);
  });

  test.each([
    ["mpg ~ wt", "30 - 2 weight", /“weight” is not a term.*a number and multiples of “wt”/],
    ["mpg ~ wt", "hp = 30", /left side must be this model's response, “mpg”/],
    ["log(mpg) ~ wt", "mpg = 30", /response, “log\(mpg\)”/],
    ["mpg ~ log(wt)", "3x", /“x” is not a term.*“log\(wt\)”/],
    ["mpg ~ wt + hp", "wt*hp", /no such product/],
    ["mpg ~ wt", "wt^2", /cannot be read from “\^2”/],
    ["mpg ~ wt", "mpg = 3 +", /stops short/],
    ["mpg ~ wt", "", /stops short/],
    ["mpg ~ wt", "3,5 wt", /comma/],
    ["mpg ~ wt", "wt/0", /divided by 0/],
    ["mpg ~ wt", "1e200 wt", /too large/],
    ["mpg ~ 0 + wt", "1 + wt", /no intercept/],
    ["mpg ~ wt + offset(hp)", "wt + hp", /offset is added for you/],
    ["mpg ~ wt", "(".repeat(70), /nested/],
    ["mpg ~ wt", "1+".repeat(1e6), /past the limit/],
  ])("%# is refused for %s", async (formula, equation, message) => {
    const model = await fit(data, formula);
    expect(() => model.guess({ equation })).toThrow(message);
  });

  test("x and y mean the columns of those names, where there are any", async () => {
    const named = { y: data.mpg, x2: data.wt, x1: data.hp };
    const swapped = await fit(named, "y ~ x2 + x1");
    expect([...swapped.guess({ equation: "y = 3 x1 + 4 x2" }).coefficients]).toEqual([0, 4, 3]);
    const logged = await fit(named, "log(y) ~ x1");
    expect(() => logged.guess({ equation: "y = 3" })).toThrow(/“log\(y\)”/);
  });
});

describe("with weights, an offset, an aliased column and missing rows", async () => {
  const model = await fit(data, "mpg ~ wt + hp + I(2 * wt) + offset(log(hp))", { weights: "w" });
  const at = (b, wt, hp) => b[0] + b[1] * wt + b[2] * hp + b[3] * 2 * wt + Math.log(hp);
  const miss = (b, i) => data.mpg[i] - at(b, data.wt[i], data.hp[i]);
  const direct = (b) => sumOver((i) => data.w[i] * miss(b, i) ** 2);
  const forAll = (check) =>
    fc.assert(fc.property(fc.tuple(number, number, number, number), check), seeded);

  test("the sum is that of the rows, and so is the area of the squares", () =>
    forAll((coefficients) => {
      expectNear(model.guess({ coefficients }).sse, direct(coefficients));
      const { sides, predicted } = model.guessSketch({ coefficients, rows: 100 });
      expectNear(3 * sides.reduce((total, side) => total + side ** 2, 0), direct(coefficients));
      expectNear(predicted.at(-1), data.mpg.at(-1) - miss(coefficients, count - 1));
    }));

  test("a handle moves alone, and a fourth corner of a plane is no handle", () =>
    forAll((coefficients) => {
      const places = [
        [2, 4, 2, 4],
        [80, 80, 160, 160],
      ];
      const { heights, lifts } = model.guessSketch({ coefficients, places, handles: 4 });
      expect(lifts[3].every((change) => change === 0)).toBe(true);
      for (const moved of [0, 1, 2]) {
        const lifted = coefficients.map((value, k) => value + 7 * lifts[moved][k]);
        for (const i of [0, 1, 2]) {
          expectNear(at(lifted, places[0][i], places[1][i]), heights[i] + (i === moved ? 7 : 0));
        }
      }
    }));

  test("every point of a contour has its sum, and the centre has the least", () =>
    forAll((coefficients) => {
      const query = { coefficients, along: [2, 0] };
      const sumAt = (hp, intercept) => direct(coefficients.with(2, hp).with(0, intercept));
      const { least, centre } = model.guessContours(query);
      expectNear(sumAt(...centre), least);
      const [x, y, none] = model.guessContours({ ...query, sums: [2 * least, least / 2] }).outlines;
      for (let i = 0; i < x.length; i += 7) expectNear(sumAt(x[i], y[i]), 2 * least, 1e-8);
      expect(none.every(Number.isNaN)).toBe(true);
    }));

  test("along one coefficient, the sum is a parabola", () => {
    const coefficients = [20, -3, 0.01, 0];
    const [x, y] = model.guessContours({ coefficients, along: [1], sums: [1e4] }).outlines;
    for (const [i, slope] of x.entries()) expectNear(direct(coefficients.with(1, slope)), y[i]);
    expectNear(y[0], 1e4);
  });

  test.each([[[]], [[1, 1]], [[0, 3]], [[0, 9]], [[0, 1, 2]]])(
    "contours along %j are refused",
    (along) =>
      expect(() => model.guessContours({ coefficients: [0, 0, 0, 0], along })).toThrow(
        /one or two/,
      ),
  );
});

test("a category's place is the position of its level", async () => {
  const model = await fit(data, "mpg ~ kind");
  const coefficients = [10, 2, 5];
  expect([...model.guessSketch({ coefficients, places: [[2, 0]] }).heights]).toEqual([15, 10]);
  for (const places of [[[3]], [[-1]], [[0], [0]]]) {
    expect(() => model.guessSketch({ coefficients, places })).toThrow(/Each place needs/);
  }
});

test("far from zero and at a tiny scale, the centre is the fit and handles keep their digits", async () => {
  const far = { x: column((i) => 1.7e9 + i), y: column((i) => 1e-40 * (i + Math.sin(i))) };
  const model = await fit(far, "y ~ x");
  const { centre } = model.guessContours({ coefficients: [0, 0], along: [0, 1] });
  for (const k of [0, 1]) expectNear(centre[k] / model.coefficients[k].estimate, 1);
  const places = [[1.7e9, 1.7e9 + 20]];
  const { lifts, positions } = model.guessSketch({
    coefficients: [0, 0],
    places,
    handles: 2,
    rows: 3,
  });
  expectNear(lifts[1][1], 1 / 20);
  expect([...positions]).toEqual([0, 8, 16]);
});

test("the equation of an exact fit has the sum 0, and a near miss does not", async () => {
  const exact = { x: column((i) => i / 7), y: column((i) => 0.3 + (0.1 * i) / 7) };
  const model = await fit(exact, "y ~ x");
  expect(model.guess({ equation: "0.3 + 0.1x" }).sse).toBe(0);
  expectNear(model.guess({ equation: "0.300000001 + 0.1x" }).sse / 1e-18, count, 1e-5);
});

test("a fit that is not by least squares refuses a guess", async () => {
  const model = await fit(data, "mpg ~ wt", { method: "huber" });
  for (const query of ["guess", "guessSketch", "guessContours"]) {
    expect(() => model[query]({ coefficients: [1, 1] })).toThrow(/does not apply/);
  }
});
