import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitDomain, plotDomains } from "../../web/plots/domain";
import { ticksOf } from "../../web/plots/ticks";
import { seeded } from "./sheet.js";

function ticksFor(values, scale, count = 4) {
  const axis = { title: "x", scale };
  const { ticks, suffix } = ticksOf(axis, fitDomain(axis, [values]), count);
  return { ticks, suffix, labels: ticks.map(({ label }) => label) };
}

/** Reads a label back, as a person would. */
function read(label) {
  const plain = label
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit))
    .replace(/[−⁻]/g, "-")
    .replace("×10", "e");
  return Number(plain.replace(/[, ]/g, ""));
}

describe("tick labels", () => {
  test.each([
    ["years", [2015, 2019], "linear", ["2015", "2016", "2017", "2018", "2019"]],
    ["a true minus", [-0.1, 0.1], "linear", ["−0.10", "−0.05", "0.00", "0.05", "0.10"]],
    ["thousands", [0, 40_000], "linear", ["0", "10,000", "20,000", "30,000", "40,000"]],
    ["tiny values", [1e-9, 4e-9], "linear", ["1×10⁻⁹", "2×10⁻⁹", "3×10⁻⁹", "4×10⁻⁹"]],
    ["decades", [0.1, 100], "log", ["0.1", "1", "10", "100"]],
    ["many decades", [1e-8, 1e8], "log", ["10⁻⁵", "10⁰", "10⁵"]],
    ["dates by year", [0, 1461], "date", ["1970", "1971", "1972", "1973", "1974"]],
    ["dates by month", [0, 90], "date", ["Jan 1970", "Feb 1970", "Mar 1970", "Apr 1970"]],
    ["dates by day", [0, 3], "date", ["1 Jan 1970", "2 Jan 1970", "3 Jan 1970", "4 Jan 1970"]],
  ])("%s", (_, values, scale, labels) => {
    expect(ticksFor(values, scale).labels).toEqual(labels);
  });

  test("a large common part moves to the title", () => {
    expect(ticksFor([1.7e12, 1.7e12 + 4000])).toMatchObject({
      labels: ["0", "1000", "2000", "3000", "4000"],
      suffix: " − 1.7×10¹²",
    });
  });

  test("each label, with the title's suffix, reads as its tick's value", () => {
    const digits = fc.integer({ min: -9999, max: 9999 });
    const powers = fc.integer({ min: -30, max: 30 });
    const narrowing = fc.integer({ min: -4, max: 9 });
    const property = fc.property(digits, powers, narrowing, (mantissa, power, narrower) => {
      const low = mantissa * 10 ** power;
      const span = 3.7 * 10 ** (power - narrower);
      const { ticks, suffix, labels } = ticksFor([low, low + span]);
      expect(new Set(labels).size).toBe(labels.length);
      expect(labels.length).toBeGreaterThan(1);
      for (const { value, label } of ticks) {
        expect(Math.abs(read(label) - read(suffix) - value)).toBeLessThan(span / 100);
      }
    });
    fc.assert(property, seeded);
  });
});

describe("domains", () => {
  test.each([0, 5, -0.25, 1e-9, 1.7e12])("equal values of %d sit in the middle", (value) => {
    const [low, high] = fitDomain({ title: "" }, [[value, value]]);
    expect((value - low) / (high - low)).toBeCloseTo(0.5);
  });

  test("values that cannot be drawn are ignored", () => {
    const axis = { title: "", scale: "log" };
    expect(fitDomain(axis, [[NaN, -1, 0, 2, Infinity, 50]])).toEqual(fitDomain(axis, [[2, 50]]));
  });

  test("guides do not widen the axes, `include` does, and bars stand on the axis", () => {
    const { x, y } = plotDomains({
      x: { title: "", include: [-10] },
      y: { title: "" },
      layers: [
        { mark: "bars", from: [0], to: [10], height: [4] },
        { mark: "line", role: "guide", x: [0, 99], y: [-99, 99] },
      ],
    });
    expect(x.map(Math.round)).toEqual([-11, 11]);
    expect(y[0]).toBe(0);
    expect(y[1]).toBeLessThan(5);
  });
});
