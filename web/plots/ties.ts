import type { Dots } from "./dots";

/** Dots that lie on one spot, and the index of one of them. */
export interface Stack {
  index: number;
  count: number;
}

/** Gathers dots of one group that lie within a quarter of a pixel of each other. */
export function stackTies({ x, y, groups }: Dots): Stack[] {
  const stacks = new Map<number, Stack>();
  x.forEach((across, index) => {
    if (Number.isNaN(across)) return;
    const spot = Math.round(across * 4) * 2 ** 16 + Math.round((y[index] ?? 0) * 4);
    const key = (groups?.[index] ?? 0) * 2 ** 32 + spot;
    const stack = stacks.get(key);
    if (stack) stack.count++;
    else stacks.set(key, { index, count: 1 });
  });
  return [...stacks.values()];
}

/**
 * From 0 for a single dot to 1 for the tallest stack. Dots merely drawn over each other would
 * look the same from about six upwards.
 */
export function stackWeight(count: number, tallest: number): number {
  const full = Math.max(tallest, 16);
  const byLogarithm = Math.log(count) / Math.log(full);
  const byArea = (Math.sqrt(count) - 1) / (Math.sqrt(full) - 1);
  return (byLogarithm + byArea) / 2;
}
