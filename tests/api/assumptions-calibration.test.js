import { describe, expect, test } from "vitest";
import {
  allFine,
  anyViolated,
  designs,
  flags,
  leadsWith,
  shareOf,
  simulate,
  spoilable,
  violations,
} from "./assumptions-simulation.js";

let seed = 5000;

describe.each([
  [20, 300],
  [100, 200],
  [2000, 40],
])("data that meets the assumptions, at n = %i,", (n, count) => {
  test.each(Object.keys(designs).map((design) => [design, seed++]))(
    "is mostly fine and seldom violated with %s",
    async (design, own) => {
      const outcomes = await simulate({ design, n, count, seed: own });
      expect(shareOf(outcomes, anyViolated)).toBeLessThanOrEqual(0.1);
      expect(shareOf(outcomes, allFine)).toBeGreaterThanOrEqual(0.75);
    },
  );
});

describe.each(Object.entries(violations))("at n = 100, %s", (violation, { check }) => {
  test.each(spoilable.map((design) => [design, seed++]))(
    `is caught by ${check}, which mostly leads, with %s`,
    async (design, own) => {
      const outcomes = await simulate({ design, violation, n: 100, count: 100, seed: own });
      expect(shareOf(outcomes, flags(check))).toBeGreaterThanOrEqual(0.9);
      expect(shareOf(outcomes, leadsWith(check))).toBeGreaterThanOrEqual(0.7);
    },
  );
});
