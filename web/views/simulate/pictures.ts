// Three views of many samples. Their axes depend on the truth, and not on the samples that have come.
import { range, sum } from "d3-array";
import type { Axis, Layer, LineLayer, Plot } from "../../plots/description";
import { counted, formatCount, formatNumber } from "../../text/numbers";
import type { Drawn, Target } from "./use-samples";

/** Intervals are drawn this many at a time, unless the plot is a small one. */
const usualInView = 100;

const widened = (low: number, high: number, by: number) =>
  [low - by * (high - low), high + by * (high - low)] as const;

const rangeOf = ({ breaks }: Target, by: number) => widened(breaks[0] ?? 0, breaks.at(-1) ?? 0, by);

/** The fits of the samples that have arrived, about the truth, with the rows of one of them. */
export function linesPlot(drawn: Drawn, arrived = drawn.count): Plot | undefined {
  const { lines, structure, shown, rows } = drawn;
  if (!lines) return undefined;
  const { along, x } = lines;
  const response = structure.response.text;
  const isDate = structure.predictors.some(({ name, isDate }) => name === along && isDate);
  const [, labelEnd] = widened(x[0] ?? 0, x.at(-1) ?? 0, 0.12);
  const fits = lines.fits.slice(0, arrived);
  return {
    summary: `${response} against ${along}: the truth, the fits of ${counted(fits.length, "sample")}, and the rows of sample ${shown}.`,
    x: { title: along, scale: isDate ? "date" : "linear", include: [labelEnd] },
    y: { title: response, domain: widened(lines.low, lines.high, 0.02) },
    layers: [
      { mark: "points", x: lines.rowX, y: lines.rowY, rows },
      ...fits.map((y): Layer => ({ mark: "line", role: "trace", x, y })),
      { mark: "line", group: 1, x, y: lines.shownFit },
      { mark: "line", role: "truth", x, y: lines.truth, label: "truth" },
    ],
  };
}

/** A histogram of the estimates, which fills up towards the curve that the standard errors claim. */
export function estimatesPlot(target: Target, arrived = target.bins.length): Plot {
  const { breaks, theory, bins, kind, name } = target;
  const tally = (some: Int32Array) => {
    const counts = new Int32Array(breaks.length - 1);
    for (const bin of some) if (bin in counts) counts[bin] = (counts[bin] ?? 0) + 1;
    return counts;
  };
  const isNew = kind === "new";
  const top = Math.max(5, 1.15 * Math.max(...theory, ...tally(bins)));
  return {
    summary: `Histogram of ${counted(arrived, isNew ? "prediction error" : "estimate")}, with the normal curve that their standard errors claim.`,
    x: { title: isNew ? `${name}: predicted less actual` : name, domain: rangeOf(target, 0) },
    y: { title: "Samples", domain: [0, top] },
    layers: [
      {
        mark: "bars",
        from: breaks.slice(0, -1),
        to: breaks.slice(1),
        height: tally(bins.subarray(0, arrived)),
      },
      { mark: "marker", role: "guide", x: isNew ? 0 : target.truth },
      { mark: "line", role: "truth", x: breaks, y: theory },
    ],
  };
}

/** The samples, from 0, whose intervals are drawn along with that of sample `shown`. */
export function samplesInView(arrived: number, shown: number, inView = usualInView): number[] {
  const first = inView * Math.floor((Math.min(shown, arrived) - 1) / inView);
  return range(first, Math.min(arrived, first + inView));
}

export const missesAmong = ({ misses }: Target, samples: number[]) =>
  sum(samples, (s) => misses[s]);

/** One upright interval for each sample. A dot is the new value that it should hold. */
export function intervalsPlot(
  target: Target,
  arrived: number,
  shown: number,
  inView = usualInView,
): Plot {
  const { low, high, misses, truth, kind, name } = target;
  const samples = samplesInView(arrived, shown, inView);
  const first = samples[0] ?? 0;
  const strokes = (role: LineLayer["role"], missed: number): Layer => {
    const some = samples.filter((s) => misses[s] === missed);
    const y = some.flatMap((s) => [low[s] ?? NaN, high[s] ?? NaN, NaN]);
    return { mark: "line", role, x: some.flatMap((s) => [s + 1, s + 1, NaN]), y };
  };
  const [from, to] = rangeOf(target, kind === "new" ? 0 : 0.15);
  const centre = kind === "new" ? truth : 0;
  const y: Axis = {
    title: kind === "new" ? "New value" : "Estimate",
    domain: [from + centre, to + centre],
  };
  const numbers = Int32Array.from(samples, (s) => s + 1);
  const aims = samples.map((s) => target.aims[s] ?? NaN);
  const dots: Layer[] =
    kind === "new" ? [{ mark: "points", x: numbers, y: aims, rows: numbers }] : [];
  const aim = kind === "new" ? "their new value" : `the truth, ${formatNumber(truth)}`;
  return {
    summary: `${name}: ${formatCount(missesAmong(target, samples))} of ${counted(samples.length, "interval")} miss ${aim}.`,
    x: { title: "Sample", domain: [first, first + inView + 1] },
    y,
    layers: [
      ...dots,
      ...(shown > 1 ? [{ mark: "marker", role: "guide", x: shown } as const] : []),
      strokes("hit", 0),
      strokes("miss", 1),
      {
        mark: "line",
        role: kind === "new" ? "guide" : "truth",
        x: [first, first + inView + 1],
        y: [truth, truth],
      },
    ],
  };
}
