// The engine's coordinates as plots.
import type { Ask } from "../../engine/client";
import type { Scatter } from "../../engine/diagnostic-plots";
import { correlogram } from "../../plots/correlogram";
import type { Axis, Layer, Plot } from "../../plots/description";

export interface Picture {
  plot: Plot;
  /** The notable rows, the most notable first, and their names. */
  labels: Map<number, string>;
}

/** A row goes by its label if the table has them, and otherwise by its number. */
export async function labelsOf(ask: Ask, numbers: Iterable<number>): Promise<Map<number, string>> {
  const rows = [...numbers];
  const label = (await ask.table.columns()).find(({ kind }) => kind === "label");
  const cells = label && (await ask.table.cells({ rows, columns: [label.name] }));
  return new Map(rows.map((row, i) => [row, cells?.columns[0]?.texts[i] || String(row)]));
}

export const unlabelled = (plot: Plot): Picture => ({ plot, labels: new Map() });

export const pointsOf = ({ x, y, row }: Pick<Scatter, "x" | "y" | "row">): Layer => ({
  mark: "points",
  x,
  y,
  rows: row,
});

function smoothOf({ smooth, levels }: Scatter): Layer[] {
  if (smooth.x.length === 0) return [];
  // Each group's mean stands beside its points.
  if (levels.length > 0) return [{ mark: "intervals", ...smooth, x: smooth.x.map((x) => x + 0.3) }];
  return [
    { mark: "band", role: "confidence", ...smooth },
    { mark: "line", role: "smooth", ...smooth },
  ];
}

async function scatterPicture(
  ask: Ask,
  scatter: Scatter,
  words: { summary: string; x: string; y: string },
  behind: Layer[] = [],
): Promise<Picture> {
  const { levels, isDate, intercept, slope } = scatter;
  const scale: Axis["scale"] = levels.length > 0 ? "category" : isDate ? "date" : "linear";
  return {
    plot: {
      summary: words.summary,
      x: { title: words.x, scale, levels },
      y: { title: words.y, include: [0] },
      layers: [
        { mark: "rule", intercept, slope },
        ...behind,
        pointsOf(scatter),
        ...smoothOf(scatter),
      ],
    },
    labels: await labelsOf(ask, scatter.notable),
  };
}

async function residualName({ model }: Ask) {
  const offers = await model.offers();
  if (offers.includes("leastSquares")) return "Residual";
  return offers.includes("glm") ? "Quantile residual" : "Normalised residual";
}

/** Without `against`, the fitted values. */
export const residualPicture = async (ask: Ask, against?: string) =>
  scatterPicture(ask, await ask.model.residualPlot({ against }), {
    summary: `Residuals against ${against ?? "fitted values"}, with their local mean.`,
    x: against ?? "Fitted value",
    y: await residualName(ask),
  });

export const spreadPicture = async (ask: Ask, against?: string) =>
  scatterPicture(ask, await ask.model.spreadPlot({ against }), {
    summary: `The size of the residuals against ${against ?? "fitted values"}, with its local mean.`,
    x: against ?? "Fitted value",
    y: "√|Std. residual|",
  });

export const componentPicture = async (ask: Ask, term: string, name = term) =>
  scatterPicture(ask, await ask.model.componentResidual({ term }), {
    summary: `Component-plus-residual plot of ${name}.`,
    x: name,
    y: "Component + residual",
  });

export const addedVariablePicture = async (ask: Ask, term: string, name = term) =>
  scatterPicture(ask, await ask.model.addedVariable({ term }), {
    summary: `Added-variable plot of ${name}.`,
    x: `${name}, given the others`,
    y: "Response, given the others",
  });

/** Past this many rows, a line through them all would only be a smear. */
const mostJoined = 400;

export async function sequencePicture(ask: Ask, time: string | undefined, isOrdered: boolean) {
  const scatter = await ask.model.sequencePlot({ time });
  const path: Layer = { mark: "line", role: "path", x: scatter.x, y: scatter.y };
  const x = time ?? "Row number";
  return scatterPicture(
    ask,
    scatter,
    { summary: `Residuals against ${time ?? "row number"}.`, x, y: await residualName(ask) },
    isOrdered && scatter.x.length <= mostJoined ? [path] : [],
  );
}

export const lagPicture = async (ask: Ask, time?: string) =>
  scatterPicture(ask, await ask.model.lagPlot({ time }), {
    summary: "Each residual against the one before it.",
    x: "Previous residual",
    y: await residualName(ask),
  });

export async function autocorrelationPicture(ask: Ask, kind: "acf" | "pacf", time?: string) {
  const { [kind]: height, bound } = await ask.model.autocorrelation({ time });
  const title = kind === "acf" ? "Autocorrelation" : "Partial autocorrelation";
  return unlabelled(correlogram(title, `${title} of the residuals`, height, bound));
}

/** `named` are rows that the verdict speaks of. */
export async function influencePicture(ask: Ask, named: Iterable<number>): Promise<Picture> {
  const isGlm = (await ask.model.offers()).includes("glm");
  const { points, contours, cut } = await ask.model[isGlm ? "pearsonInfluence" : "influencePlot"]();
  const residual = isGlm ? "Std. Pearson residual" : "Studentised residual";
  // Labels sit at the contours' ends, which run together as the leverage nears 1.
  const guides = contours.flatMap(({ distance, leverage: x, above, below }): Layer[] => [
    { mark: "line", role: "guide", x, y: above },
    {
      mark: "line",
      role: "guide",
      x,
      y: below,
      label: distance < 1 && Number(x.at(-1)) < 0.9 ? `Cook ${distance}` : undefined,
    },
  ]);
  return {
    plot: {
      summary: `${residual}s against leverage, with contours of Cook’s distance.`,
      x: { title: "Leverage", include: [0] },
      y: { title: cut ? `Studentised, cut at ±${cut}` : residual, include: [-3, 3] },
      layers: [{ mark: "rule", intercept: 0 }, ...guides, pointsOf(points)],
    },
    labels: await labelsOf(ask, new Set([...named, ...points.notable])),
  };
}
