// Descriptions of the Predict view's pictures.
import { range } from "d3-array";
import type { Settings } from "../../document/document";
import { isSlid, type PredictorInput } from "../../document/new-rows";
import type { Axis, Layer, Plot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { corners, spots } from "../../plots/shapes";
import { counted } from "../../text/numbers";
import type { Limits } from "../../text/prediction";
import { namedAxis } from "../fit/model-plots";
import { responseOf } from "./basics";
import type { Dots, OneRowAnswer } from "./one-row-answer";

type Look = Pick<Settings, "units">;

/** Positions among the groups' colours. */
const [meanColour, newColour] = [0, 5];

function axisOf(input: PredictorInput, look: Look): Axis {
  if (!isSlid(input)) return { title: input.name, scale: "category", levels: input.levels };
  return input.isDate ? { title: input.name, scale: "date" } : namedAxis(input.name, look);
}

/** An own scale can run off to infinity, so nothing is drawn above `top`. */
const columnOf = (table: readonly Limits[], key: keyof Limits, top = Infinity) =>
  table.map((row) => Math.min(row[key] ?? NaN, top));

/** Each prediction interval, with its confidence interval over it. */
function intervalLayers(x: number[], table: readonly Limits[], top?: number): Layer[] {
  const of = (key: keyof Limits) => columnOf(table, key, top);
  const y = of("estimate");
  return [
    { mark: "intervals", x, y, low: of("predLow"), high: of("predHigh"), group: newColour },
    { mark: "intervals", x, y, low: of("confLow"), high: of("confHigh"), group: meanColour },
  ];
}

function dotLayers(dots: Dots | undefined, answer: OneRowAnswer, isOwn: boolean): Layer[] {
  if (!dots || dots.along !== answer.curve?.along) return [];
  const level = dots.by && answer.positions[answer.basics.inputs.indexOf(dots.by)];
  const isShown = (_: number, i: number) => !dots.groups || dots.groups[i] === level;
  const y = (isOwn && dots.own) || dots.y;
  // Rows stand to the left of their level's intervals.
  const x = isSlid(dots.along) ? dots.x : dots.x.map((at) => at - 0.2);
  return [
    { mark: "points", x: x.filter(isShown), y: y.filter(isShown), rows: dots.row.filter(isShown) },
  ];
}

export function curvePlot(
  answer: OneRowAnswer,
  dots: Dots | undefined,
  ownScale: boolean,
  look: Look,
): Plot | undefined {
  const { curve, basics } = answer;
  if (!curve) return undefined;
  const { along, at, x } = curve;
  const own = ownScale ? curve.own : undefined;
  const table = own?.table ?? curve.table;
  const band = (own && curve.ownBand?.table) || curve.band;
  const here = (own && answer.own?.table[0]) || answer.prediction;
  const response = own?.response ?? responseOf(basics);
  const isChance = ["logit", "probit"].includes(basics.structure.link);
  const isInside = (i: number) => curve.table[i]?.extrapolation === "none";
  const usual = columnOf([here, ...table.filter((_, i) => isInside(i))], "estimate");
  const [least, most] = extent([usual]);
  const top = own && most + 3 * Math.max(Math.abs(most), most - least);
  const of = (key: keyof Limits, from: readonly Limits[] = table) => columnOf(from, key, top);
  const whole = [of("confLow", band), of("confHigh", band)];
  const fit: Layer[] = isSlid(along)
    ? [
        { mark: "band", role: "prediction", x, low: of("predLow"), high: of("predHigh") },
        { mark: "band", role: "confidence", x, low: of("confLow"), high: of("confHigh") },
        { mark: "line", role: "guide", x, y: of("estimate") },
        { mark: "line", x, y: of("estimate").map((y, i) => (isInside(i) ? y : NaN)) },
        ...whole.map((y): Layer => ({ mark: "line", role: "path", x: x.slice(0, y.length), y })),
        ...intervalLayers([at], [here], top),
      ]
    : [{ mark: "marker", role: "guide", x: at }, ...intervalLayers(x, table, top)];
  return {
    summary: `Predicted ${response} against ${along.name}, with its intervals at the new row.`,
    x: { ...axisOf(along, look), include: extent([x]) },
    y: {
      ...namedAxis(response, look),
      ...(isChance && { title: `Probability of ${response}` }),
      include: extent([of("estimate"), ...whole]),
    },
    layers: [...dotLayers(dots, answer, Boolean(own)), ...fit],
  };
}

export function cloudPlot(
  { cloud, basics: { inputs }, positions }: OneRowAnswer,
  points: { x: Float64Array; z: Float64Array; row: Int32Array },
  look: Look,
): Plot | undefined {
  const [a, b] = [cloud?.first, cloud?.second].map((name) =>
    inputs.find((input) => input.name === name),
  );
  if (!cloud || !a || !b) return undefined;
  const [x, y] = [a, b].map((input) => [positions[inputs.indexOf(input)] ?? NaN]) as [
    number[],
    number[],
  ];
  const box = corners(a.min, a.max, b.min, b.max);
  return {
    summary: `The new row among the fitted rows, by ${a.name} and ${b.name}. It is ${cloud.holdsRow ? "inside" : "outside"} the ellipse around them.`,
    x: axisOf(a, look),
    y: axisOf(b, look),
    layers: [
      { mark: "area", role: "wash", x: cloud.x, y: cloud.y },
      { mark: "area", role: "outline", ...box, group: 6 },
      { mark: "points", x: points.x, y: points.z, rows: points.row },
      spots(x, y, newColour),
    ],
  };
}

/** More intervals than this would run together. */
export const mostRowsDrawn = 100;

export function rowsPlot(all: readonly Limits[], response: string, look: Look): Plot {
  const table = all.slice(0, mostRowsDrawn);
  const levels = table.map((_, i) => String(i + 1));
  return {
    summary: `Predicted ${response} for ${counted(table.length, "new row")}, with intervals.`,
    x: { title: "New row", ...(table.length <= 30 && { scale: "category", levels }) },
    y: namedAxis(response, look),
    layers: intervalLayers(table.length <= 30 ? range(table.length) : levels.map(Number), table),
  };
}
