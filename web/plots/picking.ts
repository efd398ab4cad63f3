// Each search is one pass over packed floats, a few milliseconds for a million dots. An index
// would take longer than that to build at every redraw.

import { type Box, contains, type Point } from "./box";
import type { Dots } from "./dots";

/** The index of the nearest dot within `reach`, or −1. Of ties, the one drawn on top. */
export function nearestDot({ x, y }: Dots, { x: toX, y: toY }: Point, reach: number): number {
  let nearest = -1;
  let least = reach * reach;
  for (let index = 0; index < x.length; index++) {
    const across = Number(x[index]) - toX;
    const down = Number(y[index]) - toY;
    const squared = across * across + down * down;
    if (squared <= least) {
      least = squared;
      nearest = index;
    }
  }
  return nearest;
}

/** In pixels, about what a row's tip covers. */
const tip = { width: 180, height: 120 };
const mostCounted = 2000;

/** Whether a tip above `at` would hide fewer dots to the left (−1) or to the right (1). */
export function emptierSide({ x, y }: Dots, at: Point): 1 | -1 {
  const stride = Math.ceil(x.length / mostCounted);
  let surplus = 0;
  for (let index = 0; index < x.length; index += stride) {
    const [across, up] = [Number(x[index]) - at.x, at.y - Number(y[index])];
    if (Math.abs(across) < tip.width && up > 0 && up < tip.height) surplus += Math.sign(across);
  }
  return surplus > 0 ? -1 : 1;
}

export function rowsWithin({ x, y, rows }: Dots, box: Box): number[] {
  const within: number[] = [];
  for (let index = 0; index < x.length; index++) {
    if (contains(box, Number(x[index]), Number(y[index]))) within.push(rows[index] ?? -1);
  }
  return within;
}

/**
 * The dot after `from` going right (1) or left (−1), and upwards among equal x. From −1 it is the
 * first in that direction; at the end it stays.
 */
export function nextDot({ x, y }: Dots, from: number, direction: 1 | -1): number {
  const sweep = (value = NaN) => direction * value;
  const [fromX, fromY] = from < 0 ? [-Infinity, 0] : [sweep(x[from]), sweep(y[from])];
  let next = from;
  let nextX = Infinity;
  for (let index = 0; index < x.length; index++) {
    const across = direction * Number(x[index]);
    if (!(across >= fromX && across <= nextX)) continue;
    // The sheet's y runs downwards.
    const down = sweep(y[index]);
    if (across === fromX && (fromY - down || sweep(index - from)) <= 0) continue;
    if (across === nextX && (sweep(y[next]) - down || sweep(index - next)) >= 0) continue;
    next = index;
    nextX = across;
  }
  return next;
}
