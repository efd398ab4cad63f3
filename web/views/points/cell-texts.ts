// Numbers as the cells that a person might have typed.
import { min } from "d3-array";
import type { Ask } from "../../engine/client";
import { decadeBelow, roundTo } from "../../plots/placing";

/** How a column's values are written. */
export interface Writing {
  isDate: boolean;
  /** The finest digit that its values use, such as 0.01. Dates are in days. */
  step: number;
}

const secondsInDay = 86_400;
const sampleSize = 200;

function lastDigitOf(value: number): number {
  const [digits = "", exponent] = Math.abs(value).toExponential().split("e");
  return Number(`1e${Number(exponent) - digits.replace(".", "").length + 1}`);
}

/** Judged from the first of `rows`. */
export async function writingOf(ask: Ask, column: string, rows: Int32Array): Promise<Writing> {
  const sample = Array.from(rows.subarray(0, sampleSize));
  const [cells] = (await ask.table.cells({ rows: sample, columns: [column] })).columns;
  if (cells?.numbers) return { isDate: false, step: min(cells.numbers, lastDigitOf) ?? 1 };
  const hasTimes = cells?.texts.some((text) => text.includes(":"));
  return { isDate: true, step: hasTimes ? 1 / secondsInDay : 1 };
}

function dateText(days: number, step: number): string | undefined {
  const seconds = step >= 1 ? secondsInDay : step * secondsInDay >= 60 ? 60 : 1;
  const date = new Date(1000 * roundTo(days * secondsInDay, seconds));
  // Null for a day that no calendar has.
  return date
    .toJSON()
    ?.slice(0, step >= 1 ? 10 : 19)
    .replace("T", " ");
}

/**
 * With the column's own digits where a drag can reach each such value in a few pixels, or is within one
 * of it. Otherwise, with as many as a pixel tells apart. `pixel` is its size in the column's units.
 */
export function cellText(value: number, pixel: number, { isDate, step }: Writing) {
  if (!Number.isFinite(value) || !(pixel > 0 && pixel < Infinity)) return undefined;
  const finest = decadeBelow(3 * pixel);
  if (isDate) return dateText(value, Math.max(step, finest));
  const isNear = Math.abs(value - roundTo(value, step)) <= (step <= 8 * pixel ? step : pixel);
  return String(roundTo(value, isNear ? Math.max(step, finest) : finest));
}

/** A value that nobody pointed at, such as a mean, with two digits more than the column has. */
export function heldText(value: number, { isDate, step }: Writing): string {
  if (isDate) return dateText(value, step) ?? "";
  return String(roundTo(value, Math.min(step, 1) / 100));
}
