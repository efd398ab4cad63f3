// Descriptions of the pictures that several topics share.
import type { Result } from "../../engine/core";
import type { Layer, Plot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { formatNumber } from "../../text/numbers";

export interface Statistic {
  statistic: number;
  /** Of F or χ². Without it, the statistic is t or z. */
  df?: number;
  dfDenominator: number | null;
  alternative?: "twoSided" | "less" | "greater";
}

export const symbolOf = ({ df, dfDenominator }: Omit<Statistic, "statistic">): string =>
  df === undefined ? (dfDenominator === null ? "z" : "t") : dfDenominator === null ? "χ²" : "F";

/** Such as "F(2, 29)". */
export function distributionName(test: Omit<Statistic, "statistic">): string {
  const dfs = [test.df, test.dfDenominator].filter((df) => df != null);
  return symbolOf(test) + (dfs.length ? `(${dfs.map((df) => formatNumber(df)).join(", ")})` : "");
}

export interface DrawnTest extends Statistic {
  curve: Result<"nullCurve">;
}

/** The statistic on its distribution, with the p-value as an area and the critical value marked. */
export function tailPlot(test: DrawnTest, digits: number): Plot {
  const { statistic, curve, df, alternative = "twoSided" } = test;
  const { x, density, critical } = curve;
  const isTwoSided = df === undefined && alternative === "twoSided";
  const under = (holds: (at: number) => boolean): Layer => {
    const inside = Array.from(x.keys()).filter((i) => holds(x[i] ?? Number.NaN));
    const across = inside.map((i) => x[i] ?? Number.NaN);
    return {
      mark: "area",
      role: "tail",
      x: [across[0] ?? Number.NaN, ...across, across.at(-1) ?? Number.NaN],
      y: [0, ...inside.map((i) => density[i] ?? Number.NaN), 0],
    };
  };
  const size = Math.abs(statistic);
  const tails = isTwoSided
    ? [under((at) => at <= -size), under((at) => at >= size)]
    : [under((at) => (alternative === "less" ? at <= statistic : at >= statistic))];
  const [low, high] = extent([x]);
  const isBeyond = size > high;
  const stated = `${symbolOf(test)} = ${formatNumber(statistic, digits)}`;
  const pointed = statistic < 0 ? `← ${stated}` : `${stated} →`;
  const edge = Math.sign(statistic) * high;
  // On one degree of freedom, the density of F has no top.
  const top = df === 1 ? 0.8 : extent([density])[1];
  return {
    summary: `The ${distributionName(test)} distribution, with ${stated} and the tail beyond it shaded.`,
    x: {
      title: `${distributionName(test)}, if H₀ is true`,
      domain: [df === undefined ? 1.01 * low : 0, 1.01 * high],
    },
    y: { title: "Density", domain: [0, 1.25 * top] },
    layers: [
      ...tails,
      { mark: "line", x, y: density },
      ...(isTwoSided ? [-critical, critical] : [critical]).map(
        (at): Layer => ({ mark: "marker", role: "guide", x: at, label: formatNumber(at, digits) }),
      ),
      { mark: "marker", x: isBeyond ? edge : statistic, label: isBeyond ? pointed : stated },
    ],
  };
}

export function tailCaption({ statistic, curve }: DrawnTest, pValue: number): string {
  const place =
    Math.abs(statistic) > (curve.x.at(-1) ?? 0) ? "The statistic is off the scale. " : "";
  const area = pValue < 0.002 ? "area beyond the statistic, too thin to see" : "shaded area";
  return `${place}The p-value is the ${area}: the chance, if H₀ is true, of a statistic at least this extreme. Dashes mark where rejection begins.`;
}

interface Ranged {
  estimate: number | null;
  confLow: number | null;
  confHigh: number | null;
}

/** The first row is at the top, as in a table. */
export const downwards = (names: readonly string[]) => ({
  axis: { title: "", scale: "category", levels: [...names].reverse() } as const,
  positions: names.map((_, i) => names.length - 1 - i),
});

export const columnOf = <Row>(rows: readonly Row[], value: (row: Row) => number | null) =>
  rows.map((row) => value(row) ?? Number.NaN);

/** Estimates with their intervals, one below the other, against zero. */
export function forestPlot(
  rows: readonly Ranged[],
  names: readonly string[],
  { title, summary }: { title: string; summary: string },
): Plot {
  const { axis, positions } = downwards(names);
  return {
    summary,
    x: { title },
    y: axis,
    layers: [
      { mark: "marker", role: "guide", x: 0 },
      {
        mark: "intervals",
        flat: true,
        x: columnOf(rows, (row) => row.estimate),
        y: positions,
        low: columnOf(rows, (row) => row.confLow),
        high: columnOf(rows, (row) => row.confHigh),
      },
    ],
  };
}
