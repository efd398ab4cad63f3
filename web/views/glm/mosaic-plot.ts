import { rollup, sum } from "d3-array";
import type { Result } from "../../engine/core";
import type { Axis, Plot } from "../../plots/description";
import { formatNumber, listed } from "../../text/numbers";

type Mosaic = Result<"mosaic">;
type Tile = Mosaic["tiles"][number];

/** Residuals past 2 and 4 are roughly those that are significant at 0.05 and 0.0001. */
const shadeOf = (residual: number) =>
  Math.sign(residual) * Math.min(2, Math.floor(Math.abs(residual) / 2));

const signed = (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;

export function mosaicPlot({ factors, tiles }: Mosaic, hasNumbers = true): Plot {
  // Each level is named where its tiles are; down the side, in the first column.
  const axisOf = (depth: number, among: Tile[], middle: (tile: Tile) => number): Axis => {
    const places = rollup(
      among,
      (own) => (middle(own[0] as Tile) + middle(own.at(-1) as Tile)) / 2,
      ({ levels }) => levels[depth] ?? "",
    );
    const names = factors.filter((_, k) => k % 2 === depth);
    return {
      title: names.join(", then "),
      domain: [-0.006, 1.006],
      ticks: Array.from(places, ([label, value]) => ({ label, value })),
    };
  };
  const column = tiles.filter(({ levels }) => levels[0] === tiles[0]?.levels[0]);
  const flagged = sum(tiles, ({ residual }) => Math.abs(Math.sign(shadeOf(residual))));
  const count = ` ${flagged} of ${tiles.length} cells have a residual beyond ±2.`;
  return {
    summary: `Mosaic plot of ${listed(factors)}.${hasNumbers ? count : ""}`,
    x: axisOf(0, tiles, ({ left, right }) => (left + right) / 2),
    y: axisOf(1, column, ({ top, bottom }) => 1 - (top + bottom) / 2),
    layers: [
      {
        mark: "tiles",
        tiles: tiles.map(({ left, right, top, bottom, levels, observed, expected, residual }) => ({
          x: [left, right],
          y: [1 - bottom, 1 - top],
          shade: shadeOf(residual),
          cells: {
            Cell: levels.join(", "),
            Observed: observed,
            Expected: expected,
            Residual: residual,
          },
          lines: [
            ...levels.slice(1),
            formatNumber(observed),
            ...(hasNumbers && shadeOf(residual) !== 0 ? [signed(residual)] : []),
          ],
        })),
      },
    ],
  };
}
