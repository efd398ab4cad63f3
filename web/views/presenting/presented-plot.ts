// A plot as the document wants it shown: with its title, labels and ranges, and perhaps no fit.
import { type AxisLook, lookOf, type PlotLook } from "../../document/presenting";
import type { Axis, Layer, Plot, SurfacePlot } from "../../plots/description";
import { fitDomain, type Interval, plotDomains } from "../../plots/domain";

/** "covered" keeps the axes that the fit will need, so that nothing moves when it is revealed. */
export type FitShowing = "shown" | "covered" | "gone";

/** What a plot is known by. */
export const axisNames = (plot: Plot | SurfacePlot): string[] =>
  [plot.x, plot.y, ...("z" in plot ? [plot.z] : [])].map(({ name, title }) => name ?? title);

export const canShowZero = ({ scale = "linear" }: Axis): boolean => scale === "linear";

function labelled(axis: Axis, { label, showsZero }: AxisLook = {}): Axis {
  const titled = { ...axis, title: label || axis.title };
  return showsZero && canShowZero(axis)
    ? { ...titled, include: [...(axis.include ?? []), 0], domain: undefined }
    : titled;
}

/** A limit that the scale cannot have, or that leaves no range, is passed over. */
function ranged(axis: Axis, { from, to }: AxisLook = {}, own: () => Interval): Axis {
  if ((from ?? to) === undefined || axis.scale === "category") return axis;
  const usable = (limit?: number) =>
    axis.scale === "log" && Number(limit) <= 0 ? undefined : limit;
  const [low, high] = own();
  const domain = [usable(from) ?? low, usable(to) ?? high] as const;
  return domain[0] < domain[1] ? { ...axis, domain } : axis;
}

const dataOnly = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) =>
    layer.mark === "points" ? [{ ...layer, fitted: undefined, weights: undefined }] : [],
  );

export function presentedPlot(plot: Plot, looks: readonly PlotLook[], fit: FitShowing): Plot {
  if (fit !== "shown" && plot.dataAlone) return presentedPlot(plot.dataAlone(), looks, fit);
  const look = lookOf(looks, axisNames(plot));
  const bare = fit !== "shown" &&
    plot.withoutFit !== undefined && { summary: plot.withoutFit, layers: dataOnly(plot.layers) };
  if (!look && !bare) return plot;
  const whole = {
    ...plot,
    ...(fit === "gone" && bare),
    title: look?.title || plot.title,
    x: labelled(plot.x, look?.x),
    y: labelled(plot.y, look?.y),
  };
  const shown = {
    ...whole,
    x: ranged(whole.x, look?.x, () => plotDomains(whole).x),
    y: ranged(whole.y, look?.y, () => plotDomains(whole).y),
  };
  if (fit !== "covered" || !bare) return shown;
  const { x, y } = plotDomains(shown);
  return { ...shown, ...bare, x: { ...shown.x, domain: x }, y: { ...shown.y, domain: y } };
}

/** Only the upright axis takes a range: the surface is cut off above and below, but not at the sides. */
export function presentedSurface(
  plot: SurfacePlot,
  looks: readonly PlotLook[],
  fit: FitShowing,
): SurfacePlot {
  const look = lookOf(looks, axisNames(plot));
  if (!look && fit === "shown") return plot;
  const y = labelled(plot.y, look?.y);
  return {
    ...plot,
    title: look?.title || plot.title,
    x: labelled(plot.x, look?.x),
    z: labelled(plot.z, look?.z),
    y: ranged(y, look?.y, () => fitDomain(y, [plot.points?.y ?? [], plot.surface?.y ?? []])),
    ...(fit !== "shown" && {
      summary: plot.withoutFit ?? "3D scatterplot.",
      points: plot.points && { ...plot.points, fitted: undefined },
      surface: undefined,
    }),
  };
}
