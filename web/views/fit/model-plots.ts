// Descriptions of the pictures of a fit.

import { type Settings, unitOf } from "../../document/document";
import type { EffectPicture, Report } from "../../engine/report";
import { courseOf } from "../../plots/course";
import type { Axis, Layer, Plot, SurfacePlot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { jittered } from "../../plots/jitter";
import { counted } from "../../text/numbers";
import { isProbability } from "../../text/outcomes";
import { onProbabilityScale, probabilityAxis } from "../glm/probability-plots";

export type Look = Pick<
  Settings,
  "units" | "confidenceBand" | "predictionBand" | "residualSegments"
>;
/** The part of a report that a flat plot needs. */
type Drawn = Pick<Report, "structure"> & {
  rows: Pick<Report["rows"], "row" | "response" | "fitted">;
};
type Predictor = EffectPicture["predictor"];

/** Overlapping prediction bands hide more than they show. */
export const mostGroupsWithPredictionBands = 4;

export function axisTitle(name: string, look: Pick<Settings, "units">): string {
  const unit = unitOf(look, name);
  return unit && unit !== name ? `${name} (${unit})` : name;
}

export const namedAxis = (name: string, look: Pick<Settings, "units">): Axis => ({
  name,
  title: axisTitle(name, look),
});

/** A logged predictor gets a log axis when the response is logged too, where its fit is a line. */
function axisOf({ name, shape, isDate, levels }: Predictor, report: Drawn, look: Look): Axis {
  if (shape === "levels") return { title: name, scale: "category", levels };
  if (isDate) return { title: name, scale: "date" };
  const logged = shape === "logLine" && report.structure.response.logarithmOf !== null;
  return logged
    ? { name, title: `${axisTitle(name, look)}, log scale`, scale: "log" }
    : namedAxis(name, look);
}

/** Groups stand side by side within each level, with their means over their points. */
function meanLayers({ effect }: EffectPicture, rows: Int32Array, look: Look): Layer[] {
  const { curves, groups } = effect;
  const width = 0.7 / curves.length;
  const centre = (group: number) => (group - (curves.length - 1) / 2) * width;
  const x = jittered(effect.x, rows, 0.5 * width, "x");
  for (let i = 0; groups && i < x.length; i++) x[i] = Number(x[i]) + centre(Number(groups[i]));
  const fitted = look.residualSegments ? effect.fitted : undefined;
  return [
    { mark: "points", x, y: effect.y, rows, groups: groups ?? undefined, fitted },
    ...curves.flatMap(({ x: levels, bands }, index): Layer[] => {
      const group = groups ? index : undefined;
      const at = Array.from(levels, (level) => level + centre(index));
      const bars: Layer = {
        mark: "line",
        x: at.flatMap((middle) => [middle - 0.42 * width, middle + 0.42 * width, Number.NaN]),
        y: Array.from(bands.estimate).flatMap((mean) => [mean, mean, Number.NaN]),
        group,
      };
      const { estimate: y, confLow: low, confHigh: high } = bands;
      return look.confidenceBand
        ? [bars, { mark: "intervals", x: at, y, low, high, group }]
        : [bars];
    }),
  ];
}

function curveLayers({ effect }: EffectPicture, rows: Int32Array, look: Look): Layer[] {
  const { curves, groups, held } = effect;
  const predicts =
    look.predictionBand && held.length === 0 && curves.length <= mostGroupsWithPredictionBands;
  const fitted = look.residualSegments ? effect.fitted : undefined;
  const layers: Layer[] = [
    { mark: "points", x: effect.x, y: effect.y, rows, groups: groups ?? undefined, fitted },
  ];
  for (const [index, { x, bands }] of curves.entries()) {
    const group = groups ? index : undefined;
    if (predicts)
      layers.push({
        mark: "band",
        role: "prediction",
        x,
        low: bands.predLow,
        high: bands.predHigh,
        group,
      });
    if (look.confidenceBand)
      layers.push({
        mark: "band",
        role: "confidence",
        x,
        low: bands.confLow,
        high: bands.confHigh,
        group,
      });
    layers.push({ mark: "line", x, y: bands.estimate, group });
  }
  return layers;
}

export function effectPlot(picture: EffectPicture, report: Drawn, look: Look): Plot {
  const { predictor, by, effect } = picture;
  const response = report.structure.response.text;
  const isPartial = effect.held.length > 0 && report.structure.link === "identity";
  const means = predictor.shape === "levels";
  const fit = means ? "fitted means" : `fitted ${predictor.shape === "line" ? "line" : "curve"}`;
  const subject = `${isPartial ? "Effect plot" : "Scatterplot"} of ${response} against ${predictor.name}`;
  const count = counted(effect.x.length, isPartial ? "partial residual" : "point");
  const [only, second] = means ? [] : effect.curves;
  const course = only && !second ? ` The ${fit} ${courseOf(only.bands.estimate)}.` : "";
  const adjusted = isPartial ? "Partial residual" : `${response}, adjusted`;
  const isAdjusted = effect.held.length > 0 && !isProbability(report.structure);
  const plot = {
    summary: `${subject}, with the ${fit}${by ? ` for each level of ${by.name}` : ""}. ${count}.${course}`,
    withoutFit: `${subject}. ${count}.`,
    x: axisOf(predictor, report, look),
    y: namedAxis(response, look),
    layers: (means ? meanLayers : curveLayers)(picture, report.rows.row, look).map((layer) =>
      isAdjusted && layer.mark === "points" ? { ...layer, adjusted } : layer,
    ),
    legend: by && { title: by.name, levels: by.levels },
  };
  return isProbability(report.structure)
    ? onProbabilityScale(plot, report.structure, effect.x.length)
    : plot;
}

/** Their upright axes cover the same range, so that a steeper line is a larger effect. */
export function effectPlots(report: Report, look: Look): Plot[] {
  const { effects } = report;
  const include = effects.length > 1 ? extent(effects.map(({ effect }) => effect.y)) : [];
  return effects.map((picture) => {
    const plot = effectPlot(picture, report, look);
    return { ...plot, y: { include, ...plot.y } };
  });
}

/** For a model with no predictor: the response, row by row, about its mean. */
export function meanPlot({ rows, structure }: Drawn, look: Look): Plot {
  const fitted = look.residualSegments ? rows.fitted : undefined;
  // One-step predictions differ from row to row, and have no line here.
  const mean = rows.fitted[0] === rows.fitted.at(-1) ? (rows.fitted[0] ?? 0) : Number.NaN;
  return {
    summary: `${structure.response.text} in row order${Number.isNaN(mean) ? "" : ", with its mean"}. ${counted(rows.row.length, "point")}.`,
    withoutFit: `${structure.response.text} in row order.`,
    x: { title: "Row" },
    y: namedAxis(structure.response.text, look),
    layers: [
      { mark: "points", x: rows.row, y: rows.response, rows: rows.row, fitted },
      {
        mark: "line",
        x: [rows.row[0] ?? 0, rows.row.at(-1) ?? 0],
        y: [mean, mean],
      },
    ],
  };
}

export function surfacePlot(
  report: Drawn & Pick<Report, "surface">,
  look: Look,
): SurfacePlot | undefined {
  const { surface, rows, structure } = report;
  const [x, z] = structure.predictors;
  if (!surface || !x || !z) return undefined;
  const response = structure.response.text;
  return {
    summary: `3D scatterplot of ${response} against ${x.name} and ${z.name}, with the fitted surface and residuals. ${counted(rows.row.length, "point")}.`,
    withoutFit: `3D scatterplot of ${response} against ${x.name} and ${z.name}.`,
    x: axisOf(x, report, look),
    z: axisOf(z, report, look),
    y: isProbability(structure) ? probabilityAxis(structure) : namedAxis(response, look),
    points: { x: surface.x, z: surface.z, y: rows.response, fitted: rows.fitted, rows: rows.row },
    surface: surface.grid,
  };
}
