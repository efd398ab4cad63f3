import { dotsAt as placedDots } from "../../web/plots/dots";

/** A sheet whose letters are all 0.55 em wide. */
export function sheet(width, height, em = 12) {
  return { width, height, em, widthOf: (text) => Array.from(text).length * 0.55 * em };
}

/** Dots at the given places, numbered from row 100. */
export function dotsAt(places, groups) {
  const [x, y] = [0, 1].map((side) => Float64Array.from(places, (place) => place[side]));
  return placedDots(() => ({ x, y }), {
    rows: Int32Array.from(places, (_, index) => 100 + index),
    groups: groups && Int32Array.from(groups),
    fittedAt: () => NaN,
  });
}

export const seeded = { seed: 1886, numRuns: 300 };
