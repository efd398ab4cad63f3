// Descriptions of the data with the guesses on it.
import { range } from "d3-array";
import type { Guessing } from "../../document/guessing";
import type {
  Axis,
  Layer,
  LineLayer,
  Numbers,
  Plot,
  PointsLayer,
  SolidMark,
  SurfacePlot,
} from "../../plots/description";
import { plotDomains } from "../../plots/domain";
import { counted, listed } from "../../text/numbers";
import { axisTitle, effectPlot, type Look, meanPlot } from "../fit/model-plots";
import { lookOf, nameOf, reachOf, type Target } from "./guesses";
import { hasGroups, type Places } from "./places";
import { type Judged, type Judgement, mostMisses } from "./use-guesses";

type Misses = Guessing["misses"];

const pick = (values: Numbers, positions: Int32Array) =>
  Float64Array.from(positions, (position) => values[position] ?? NaN);

const bare = (units: Look["units"]): Look => ({
  units,
  confidenceBand: false,
  predictionBand: false,
  residualSegments: false,
});

/** It goes by the data alone, with room to spare for the handles. */
export function heldAxis(target: Target, units: Look["units"], air = 0.15): Axis {
  const { low, range } = reachOf(target);
  const name = target.structure.response.text;
  const domain = [low - air * range, low + (1 + air) * range] as const;
  return { name, title: axisTitle(name, { units }), domain };
}

/** The data and the best fit, on axes that no guess moves. It is made once for many frames. */
export function groundOf(target: Target, places: Places, units: Look["units"]): Plot {
  const y = heldAxis(target, units);
  if (places.kind === "predictions") {
    const x = { title: `Predicted ${y.name}`, include: y.domain };
    const summary = `${y.name} against its prediction.`;
    return { summary, x, y, layers: [] };
  }
  const { withoutFit = "", ...plot } =
    places.kind === "line"
      ? effectPlot(places.picture, target, bare(units))
      : meanPlot(target, bare(units));
  return { ...plot, summary: withoutFit, x: { ...plot.x, domain: plotDomains(plot).x }, y };
}

const linesOf = ({ layers }: Plot) => layers.filter((layer) => layer.mark === "line");

/** A level's line is a short bar, with two ends and a break. */
const isBars = (places: Places) =>
  places.kind === "line" && places.picture.predictor.shape === "levels";

/** The fit's own lines, at the guess's heights. Where there are groups, they keep their colours. */
function guessLines(guess: Judged, ground: Plot, places: Places, isNamed: boolean): LineLayer[] {
  const { group, dash } = lookOf(guess);
  const { heights } = guess.sketch;
  let next = places.handles.length;
  return linesOf(ground).map((line, index) => {
    const start = next;
    const each = isBars(places) ? 3 : 1;
    next += line.x.length / each;
    const y = range(line.x.length).map(
      (i) => heights[places.kind === "level" ? 0 : start + Math.floor(i / each)] ?? NaN,
    );
    const label = isNamed && index === 0 ? nameOf(guess) : undefined;
    return { ...line, y, group: line.group ?? group, dash, label };
  });
}

/** Where each handle lies along the plot. */
export function handleSpots(ground: Plot, places: Places): number[] {
  if (places.kind === "line" && !isBars(places)) return places.handles.map(({ x }) => x);
  return linesOf(ground).flatMap(({ x }) =>
    range(0, x.length, 3).map((i) => ((x[i] ?? NaN) + (x[i + 1] ?? NaN)) / 2),
  );
}

const grey = 6;

function missesOf({ chosen, places }: Judgement, x: Numbers, y: Numbers, misses: Misses): Layer[] {
  const { predicted, sides } = chosen.sketch;
  const group = hasGroups(places) ? grey : lookOf(chosen).group;
  const step = Math.ceil(predicted.length / mostMisses);
  const some = (values: Numbers) => range(0, values.length, step).map((i) => values[i] ?? NaN);
  const layer = {
    x: some(x),
    y: some(y),
    to: some(predicted),
    sides: misses === "squares" ? some(sides) : undefined,
  };
  return misses === "none" ? [] : [{ mark: "misses", ...layer, group }];
}

function predictionLayers(judgement: Judgement, ground: Plot, misses: Misses): Layer[] {
  const { chosen, target } = judgement;
  const { positions, predicted } = chosen.sketch;
  const y = pick(target.rows.response, positions);
  const rows = positions.map((position) => target.rows.row[position] ?? 0);
  const ends = ground.y.domain ?? [];
  return [
    ...missesOf(judgement, predicted, y, misses),
    { mark: "points", x: predicted, y, rows },
    { mark: "line", x: ends, y: ends, ...lookOf(chosen), label: nameOf(chosen) },
  ];
}

const guessesPhrase = ({ guesses }: Judgement, showsFit: boolean) =>
  listed([...guesses.map(nameOf), ...(showsFit ? ["the best fit"] : [])]);

export function guessPlot(
  judgement: Judgement,
  ground: Plot,
  { misses, showsFit }: { misses: Misses; showsFit: boolean },
): Plot {
  const { places, guesses, chosen } = judgement;
  if (places.kind === "predictions") {
    const summary = `${ground.summary} The prediction is that of ${nameOf(chosen)}. ${counted(chosen.sketch.positions.length, "point")}.`;
    return { ...ground, summary, layers: predictionLayers(judgement, ground, misses) };
  }
  const points = ground.layers.find((layer) => layer.mark === "points") as PointsLayer;
  const { positions } = chosen.sketch;
  const best = linesOf(ground).map((line, i) => (i ? line : { ...line, label: "Best fit" }));
  return {
    ...ground,
    summary: `${ground.summary} It also shows ${guessesPhrase(judgement, showsFit)}.`,
    layers: [
      ...missesOf(judgement, pick(points.x, positions), pick(points.y, positions), misses),
      points,
      ...(showsFit ? best : []),
      ...guesses.flatMap((guess) =>
        guessLines(guess, ground, places, showsFit || guesses.length > 1),
      ),
    ],
  };
}

/** A square would not look square in three dimensions, so misses are segments. */
export function guessSolid(judgement: Judgement, ground: SurfacePlot, misses: Misses): SurfacePlot {
  const { places, guesses, chosen } = judgement;
  const { points } = ground;
  if (places.kind !== "plane" || !points) return ground;
  const { positions, predicted } = chosen.sketch;
  const segments = (from: Numbers, to: Numbers = pick(from, positions)) =>
    Array.from(positions).flatMap((position, i) => [from[position] ?? NaN, to[i] ?? NaN, NaN]);
  const marks = guesses.map(
    (guess): SolidMark => ({
      mark: "surface",
      ...places.grid,
      y: guess.sketch.heights.subarray(places.handles.length),
      group: lookOf(guess).group,
      label: nameOf(guess),
    }),
  );
  if (misses !== "none") {
    const [x, y, z] = [segments(points.x), segments(points.y, predicted), segments(points.z)];
    marks.push({ mark: "line", role: "path", x, y, z, group: lookOf(chosen).group });
  }
  const also = ` It also shows ${guessesPhrase(judgement, false)}.`;
  return {
    ...ground,
    summary: `${ground.withoutFit} It also shows ${guessesPhrase(judgement, true)}.`,
    withoutFit: `${ground.withoutFit}${also}`,
    marks,
  };
}
