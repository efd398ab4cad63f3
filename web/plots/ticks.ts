import { range, tickStep, ticks } from "d3-array";
import { utcTicks } from "d3-time";
import { utcFormat } from "d3-time-format";
import { dateAt, daysOf, millisecondsPerDay } from "../engine/days";
import type { Axis } from "./description";
import type { Interval } from "./domain";
import { decimal, needsExponent, scientific, shortest } from "./numerals";

export interface Tick {
  value: number;
  label: string;
  /** The label's second line. */
  under?: string;
}

export interface Ticks {
  ticks: Tick[];
  /** Follows the title when the labels leave out a common part: "time" + " − 1.7×10¹²". */
  suffix: string;
}

/** About `count` round values within the domain. */
export function ticksOf(axis: Axis, domain: Interval, count: number): Ticks {
  if (axis.ticks) return { ticks: [...axis.ticks].sort((a, b) => a.value - b.value), suffix: "" };
  switch (axis.scale) {
    case "category":
      return { ticks: levelTicks(axis.levels ?? [], domain, count), suffix: "" };
    case "date":
      return { ticks: dateTicks(domain, count), suffix: "" };
    case "log":
      return domain[1] / domain[0] < 8
        ? linearTicks(domain, count)
        : { ticks: logTicks(domain, count), suffix: "" };
    default:
      return linearTicks(domain, count);
  }
}

/** About `wanted` ticks that `fits` accepts: three or more if it can be, and at worst one. */
export function fittingTicks(
  axis: Axis,
  domain: Interval,
  wanted: number,
  fits: (ticks: Tick[]) => boolean,
): Ticks {
  const most = Math.max(2, Math.round(wanted));
  const choices = [...range(most, 0, -1), most + 1, most + 2, most + 4]
    .map((count) => ticksOf(axis, domain, count))
    .filter(({ ticks }) => ticks.length > 1 && fits(ticks));
  const best = choices.find(({ ticks }) => ticks.length > 2) ?? choices[0];
  if (best) return best;
  const { ticks, suffix } = ticksOf(axis, domain, most + 2);
  for (let stride = 2; stride < ticks.length; stride++) {
    const thinned = ticks.filter((_, index) => index % stride === 0);
    if (fits(thinned)) return { ticks: thinned, suffix };
  }
  return { ticks: ticks.slice(ticks.length >> 1).slice(0, 1), suffix };
}

function levelTicks(levels: readonly string[], [low, high]: Interval, count: number): Tick[] {
  const stride = Math.ceil(levels.length / count);
  return levels
    .map((label, value) => ({ value, label }))
    .filter(({ value }) => value % stride === 0 && value >= low && value <= high);
}

function linearTicks([low, high]: Interval, count: number): Ticks {
  const unit = 10 ** Math.ceil(Math.log10(high - low));
  const crowded = Math.abs(high) / unit > 1e4;
  const offset = crowded ? Number((Math.floor(high / unit) * unit).toPrecision(15)) : 0;
  const values = ticks(low - offset, high - offset, count);
  const step = tickStep(low - offset, high - offset, count);
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const size = Math.max(...values.map(Math.abs));
  const label = (value: number) =>
    needsExponent(size) || decimals > 20
      ? scientific(value)
      : decimal(value, decimals, size >= 1e4);
  return {
    ticks: values.map((value) => ({ value: value + offset, label: label(value) })),
    suffix: offset ? ` ${offset > 0 ? "−" : "+"} ${shortest(Math.abs(offset))}` : "",
  };
}

function logTicks([low, high]: Interval, count: number): Tick[] {
  const decades = Math.log10(high / low);
  const multiples = count >= decades * 2.5 ? [1, 2, 5] : count >= decades * 1.7 ? [1, 3] : [1];
  const stride = Math.ceil(decades / count);
  const values = range(Math.floor(Math.log10(low)), Math.log10(high) + 1)
    .filter((power) => power % stride === 0)
    .flatMap((power) => multiples.map((multiple) => Number(`${multiple}e${power}`)))
    .filter((value) => value >= low && value <= high);
  const label = values.some(needsExponent)
    ? (value: number) => scientific(value).replace(/^1×/, "")
    : shortest;
  return values.map((value) => ({ value, label: label(value) }));
}

function dateTicks([low, high]: Interval, count: number): Tick[] {
  const dates = utcTicks(dateAt(low), dateAt(high), count);
  const label = utcFormat(datePattern(dates));
  return dates.map((date) => ({ value: daysOf(date), label: label(date) }));
}

function datePattern(dates: Date[]): string {
  const onEvery = (period: number) => dates.every((date) => date.getTime() % period === 0);
  if (!onEvery(1000)) return "%H:%M:%S.%L";
  if (!onEvery(60_000)) return "%H:%M:%S";
  if (!onEvery(millisecondsPerDay)) return "%-d %b %H:%M";
  if (dates.some((date) => date.getUTCDate() !== 1)) return "%-d %b %Y";
  return dates.some((date) => date.getUTCMonth() !== 0) ? "%b %Y" : "%Y";
}
