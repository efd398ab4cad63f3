import { max, pairs } from "d3-array";
import { type Box, keepWithin, type Point } from "./box";
import type { Axis, Plot } from "./description";
import type { Domains } from "./domain";
import { type LegendEntry, layOutLegend, legendLineHeight } from "./legend-layout";
import { axisTitle, inTwoLines, type Lettering, shorten, shortenNames } from "./lettering";
import { position, type Scale, scaleOf } from "./scale";
import { fittingTicks, type Tick, type Ticks, ticksOf } from "./ticks";

/** The room that a figure has, in CSS pixels. */
export interface Sheet extends Lettering {
  width: number;
  height: number;
}

/** Text placed by its vertical middle, and turned anticlockwise by `angle` degrees. */
export interface Caption extends Point {
  text: string;
  anchor: "start" | "middle" | "end";
  angle?: number;
  /** A second line, below the first. */
  under?: string;
}

export interface AxisLayout {
  scale: Scale;
  ticks: { at: number; caption: Caption }[];
  title: Caption;
}

export interface Layout {
  frame: Box;
  x: AxisLayout;
  y: AxisLayout;
  legend: LegendEntry[];
  title?: Caption;
}

const headingHeight = 1.8;

/** A plot's own title, centred at the top of the sheet. It is bold, and so wider than it measures. */
export const headingOf = (title: string, sheet: Sheet): Caption => ({
  text: shorten(title, 0.88 * sheet.width, sheet),
  x: sheet.width / 2,
  y: 0.8 * sheet.em,
  anchor: "middle",
});

/** Where everything but the data goes. Pure, so a file can be laid out just as the screen is. */
export function layOut(plot: Plot, domains: Domains, sheet: Sheet, compact = false): Layout {
  const { width, height, em, widthOf } = sheet;
  const gap = (compact ? 0.45 : 0.65) * em;
  const titleRoom = (axis: Axis) => (axis.title ? (compact ? 1.45 : 1.9) * em : 0.2 * em);
  const right = Math.round(width - 0.6 * em);

  const lines = Math.max(1, Math.min(4, Math.floor(height / (6.5 * em))));
  const above = plot.title ? headingHeight * em : 0;
  const legend =
    plot.legend && !compact
      ? layOutLegend(plot.legend, { left: 0.2 * em, right, lines }, sheet).map((entry) => ({
          ...entry,
          y: entry.y + above,
        }))
      : [];
  const top = Math.round(
    (legend.at(-1)?.y ?? above) + (legend.length ? legendLineHeight : 0.6) * em,
  );

  const levels = levelLabels(plot.x, right - 5 * em, sheet);
  const bottom = Math.round(Math.max(top + 1, height - titleRoom(plot.x) - levels.depth - gap));
  const yScale = scaleOf(plot.y, domains.y, [bottom, top]);
  const upright = uprightTicks(plot.y, yScale, sheet);
  const labelWidth = max(upright.ticks, ({ label }) => widthOf(label)) ?? 0;
  const left = Math.round(Math.min(right - 1, titleRoom(plot.y) + labelWidth + gap));
  const xScale = scaleOf(plot.x, domains.x, [left, right]);
  const across = acrossTicks(plot.x, xScale, levels, sheet);

  const title = (text: string, suffix: string, centre: number, limit: number) => {
    const shown = axisTitle(text, suffix, limit - 4, sheet);
    return { text: shown, at: keepWithin(centre, widthOf(shown) + 4, limit) };
  };
  const xTitle = title(plot.x.title, across.suffix, (left + right) / 2, width);
  // The two titles would cross in the corner.
  const clearance = xTitle.at - widthOf(xTitle.text) / 2 < 1.5 * em ? 1.4 * em : 0;
  const yTitle = title(plot.y.title, upright.suffix, (bottom - top) / 2, height - top - clearance);

  return {
    frame: { left, top, right, bottom },
    legend,
    title: plot.title ? headingOf(plot.title, sheet) : undefined,
    x: {
      scale: xScale,
      title: { text: xTitle.text, x: xTitle.at, y: height - 0.7 * em, anchor: "middle" },
      ticks: across.ticks.map((tick) => {
        const at = position(xScale, tick.value);
        const { angle } = levels;
        const caption: Caption = angle
          ? { text: tick.label, x: at, y: bottom + gap, anchor: "end", angle }
          : {
              text: tick.label,
              under: tick.under,
              x: labelCentre(tick, xScale, sheet),
              y: bottom + gap + em / 2,
              anchor: "middle",
            };
        return { at, caption };
      }),
    },
    y: {
      scale: yScale,
      title: { text: yTitle.text, x: 0.7 * em, y: top + yTitle.at, anchor: "middle", angle: 90 },
      ticks: upright.ticks.map(({ value, label }) => {
        const at = position(yScale, value);
        return { at, caption: { text: label, x: left - gap, y: at, anchor: "end" } };
      }),
    },
  };
}

interface LevelLabels {
  angle: 0 | 45 | 90;
  /** How far the labels hang below the axis. */
  depth: number;
  /** Whether each name takes two lines. */
  isBroken?: boolean;
}

/** Level names lie flat, on one line or two, while they fit or turning would show little more, and otherwise turn. */
function levelLabels(axis: Axis, length: number, { em, height, widthOf }: Sheet): LevelLabels {
  const levels = axis.scale === "category" ? (axis.levels ?? []) : [];
  const band = length / levels.length;
  const widest = max(levels, widthOf) ?? 0;
  if (!widest || band >= widest + 0.5 * em) return { angle: 0, depth: em };
  const deepest = Math.min(height * 0.22, 7 * em);
  const halves = levels.flatMap(inTwoLines);
  const isBroken = halves.length > levels.length;
  const slanted = Math.max(3 * em, (deepest * Math.SQRT2) / (isBroken ? 2 : 1) - 0.65 * em);
  if (band >= Math.min((max(halves, widthOf) ?? 0) + 0.25 * em, 7 * em, slanted)) {
    return { angle: 0, depth: isBroken ? 2.1 * em : em, isBroken };
  }
  return band >= 1.8 * em
    ? { angle: 45, depth: Math.min((widest + em) * Math.SQRT1_2, deepest) }
    : { angle: 90, depth: Math.min(widest, deepest) };
}

function acrossTicks(
  axis: Axis,
  scale: Scale,
  { angle, depth, isBroken }: LevelLabels,
  sheet: Sheet,
): Ticks {
  const { em, widthOf } = sheet;
  const length = scale.range[1] - scale.range[0];
  if (axis.scale !== "category") {
    const apart = ([one, next]: [Tick, Tick]) =>
      labelCentre(next, scale, sheet) - labelCentre(one, scale, sheet) >=
      (widthOf(one.label) + widthOf(next.label)) / 2 + 0.8 * em;
    const wanted = Math.max(3, Math.min(9, length / (6 * em)));
    return fittingTicks(axis, scale.domain, wanted, (ticks) => pairs(ticks).every(apart));
  }
  const { ticks } = ticksOf(axis, scale.domain, Math.max(1, Math.floor(length / (1.15 * em))));
  const room = (value: number) => {
    if (angle === 0) return length / ticks.length - 0.25 * em;
    if (angle === 90) return depth;
    return Math.min(depth, position(scale, value)) * Math.SQRT2 - 0.9 * em;
  };
  if (!isBroken) return shortenLevels(ticks, room, sheet);
  const line = (k: number) =>
    shortenNames(
      ticks.map(({ label }) => inTwoLines(label)[k] ?? ""),
      () => room(0),
      sheet,
    );
  const [upper, lower] = [line(0), line(1)];
  return {
    ticks: ticks.map(({ value }, at) => ({ value, label: upper[at] ?? "", under: lower[at] })),
    suffix: "",
  };
}

function shortenLevels(ticks: Tick[], room: (value: number) => number, sheet: Sheet): Ticks {
  const names = ticks.map(({ label }) => label);
  const labels = shortenNames(names, (index) => room(ticks[index]?.value ?? 0), sheet);
  return { ticks: ticks.map(({ value }, at) => ({ value, label: labels[at] ?? "" })), suffix: "" };
}

function uprightTicks(axis: Axis, scale: Scale, sheet: Sheet): Ticks {
  const length = scale.range[0] - scale.range[1];
  const apart = ([one, next]: [Tick, Tick]) =>
    position(scale, one.value) - position(scale, next.value) >= 1.3 * sheet.em;
  const category = axis.scale === "category";
  const wanted = category ? length / sheet.em : Math.max(3, Math.min(7, length / (4 * sheet.em)));
  const choice = fittingTicks(axis, scale.domain, wanted, (ticks) => pairs(ticks).every(apart));
  const room = Math.max(sheet.width / 4, Math.min(sheet.width / 2, sheet.width - 14 * sheet.em));
  return category ? shortenLevels(choice.ticks, () => room, sheet) : choice;
}

/** A label at the end of the axis slides inwards rather than off the sheet. */
function labelCentre(
  { value, label, under = "" }: Tick,
  scale: Scale,
  { width, widthOf }: Sheet,
): number {
  return keepWithin(position(scale, value), Math.max(widthOf(label), widthOf(under)) + 2, width);
}
