/** A sheet whose letters are all 0.55 em wide. */
export function sheet(width, height, em = 12) {
  return { width, height, em, widthOf: (text) => Array.from(text).length * 0.55 * em };
}

/** Dots at the given places, numbered from row 100. */
export function dotsAt(places, groups) {
  return {
    x: Float32Array.from(places, ([x]) => x),
    y: Float32Array.from(places, ([, y]) => y),
    rows: Int32Array.from(places, (_, index) => 100 + index),
    groups: groups && Int32Array.from(groups),
    fittedAt: () => NaN,
  };
}

export const seeded = { seed: 1886, numRuns: 300 };
