import type { Dots } from "./dots";

/** Dots that lie on one spot, and the index of one of them. */
export interface Stack {
  index: number;
  count: number;
}

/** Gathers dots of one group that lie within a quarter of a pixel of each other. */
export function stackTies({ x, y, groups }: Dots): Stack[] {
  const stacks: Stack[] = [];
  const byGroup: Map<number, Stack>[] = [];
  for (let index = 0; index < x.length; index++) {
    const across = Number(x[index]);
    if (Number.isNaN(across)) continue;
    const group = groups?.[index] ?? 0;
    const spots = byGroup[group] ?? new Map<number, Stack>();
    byGroup[group] = spots;
    // A key of 30 bits is not boxed, which is most of a map's time. It serves 8,192 pixels each way.
    const spot = (Math.round(across * 4) << 15) + Math.round(Number(y[index]) * 4);
    const stack = spots.get(spot) ?? { index, count: 0 };
    stack.count++;
    if (stack.count > 1) continue;
    spots.set(spot, stack);
    stacks.push(stack);
  }
  return stacks;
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
