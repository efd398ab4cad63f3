import { expect } from "vitest";

/** Numbers or arrays of them agree to a relative tolerance, or an absolute one about zero. */
export function expectClose(actual, expected, tolerance = 1e-10) {
  const [got, wanted] = [actual, expected].map((x) => (typeof x === "number" ? [x] : [...x]));
  expect(got).toHaveLength(wanted.length);
  for (const [i, value] of wanted.entries()) {
    const error = Math.abs((got[i] ?? Number.NaN) - value) / Math.abs(value || 1);
    expect(error, `${got[i]} for ${value}`).toBeLessThanOrEqual(tolerance);
  }
}
