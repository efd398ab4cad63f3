// The sum of squares over two coefficients, as a contour map with the guesses on it.
import { range, ticks } from "d3-array";
import { useMemo } from "preact/hooks";
import type { Ask } from "../../engine/client";
import type { Layer, Plot } from "../../plots/description";
import { fitDomain } from "../../plots/domain";
import { Handles } from "../../plots/handles";
import { shortest } from "../../plots/numerals";
import { spots } from "../../plots/shapes";
import { formatNumber } from "../../text/numbers";
import { Choose } from "../controls";
import { LinkedFigure } from "../linking";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { type Guess, lookOf, nameOf, type Target, termText } from "./guesses";
import type { Guesses, Judgement } from "./use-guesses";

/** The positions of the coefficients that are not aliased. */
const settledIn = ({ coefficients }: Target) =>
  range(coefficients.length).filter((k) => coefficients[k]?.estimate !== null);

/** Two slopes if there are two, unless others were chosen. */
function alongOf(target: Target, wanted: readonly number[]): number[] {
  const settled = settledIn(target);
  const slopes = settled.filter((k) => target.structure.columns[k]?.length);
  const order = [...wanted, ...(slopes.length > 1 ? slopes : settled)];
  return [...new Set(order.filter((k) => settled.includes(k)))].slice(0, 2);
}

function titleOf(target: Target, k: number): string {
  const parts = target.structure.columns[k] ?? [];
  const isSlope = parts.length === 1 && parts[0]?.form === "value";
  return parts.length
    ? `${isSlope ? "Slope" : "Coefficient"} of ${termText(target, k)}`
    : "Intercept";
}

async function mapOf({ model }: Ask, judgement: Judgement, along: number[]) {
  const { chosen, sums, reach } = judgement;
  const query = { coefficients: chosen.coefficients, along };
  const { least, centre } = await model.guessContours(query);
  // It reaches a little past a level line, or past the noise where that line is nearly the best.
  const top = least + (1.6 * Math.max(sums.regression, sums.residual / 2) || reach.range ** 2);
  const levels = ticks(least, top, 4).filter((level) => level > least + (top - least) / 50);
  const { outlines } = await model.guessContours({ ...query, sums: [top, chosen.sse, ...levels] });
  const [edge, own, ...contours] = range(0, outlines.length, 2).map((i) => ({
    x: outlines[i] ?? [],
    y: outlines[i + 1] ?? [],
  }));
  return { judgement, along, least, centre, levels, edge, own, contours };
}

type SumMap = Awaited<ReturnType<typeof mapOf>>;

/** Along one coefficient, the upright axis is the sum itself. */
const spotOf = ({ along: [x = 0, y] }: SumMap, guess: Guess & { sse: number }) => ({
  x: guess.coefficients[x] ?? NaN,
  y: y === undefined ? guess.sse : (guess.coefficients[y] ?? NaN),
});

/** A symbol with a name beside it. */
export const named = (x: number, y: number, label: string, group?: number): Layer[] => [
  spots([x], [y], group),
  { mark: "line", role: "guide", x: [x], y: [y], label },
];

function plotOf(map: SumMap): Plot {
  const { judgement, along, least, centre, levels, edge = { x: [], y: [] }, own } = map;
  const { target, guesses, chosen } = judgement;
  const [across = "", upright] = along.map((k) => titleOf(target, k));
  const placed = guesses.map((guess) => ({ ...spotOf(map, guess), guess }));
  const axis = (title: string, side: "x" | "y") => ({
    title,
    domain: fitDomain({ title }, [edge[side], placed.map((spot) => spot[side])]),
  });
  const isWhole = settledIn(target).length === along.length;
  const ground: Layer[] = upright
    ? [
        ...map.contours.map((outline): Layer => ({ mark: "area", role: "wash", ...outline })),
        { mark: "area", role: "outline", x: [], y: [], ...own, group: lookOf(chosen).group },
      ]
    : [{ mark: "line", ...edge }];
  const labels = (upright ? map.contours : []).map(
    ({ x, y }, i): Layer => ({
      mark: "line",
      role: "guide",
      x: [x[0] ?? NaN],
      y: [y[0] ?? NaN],
      label: shortest(levels[i] ?? 0),
    }),
  );
  return {
    summary: `The sum of squares against ${across}${upright ? ` and ${upright}, as contours` : ""}. It is lowest, ${formatNumber(least)}, at ${Array.from(centre, (value) => formatNumber(value)).join(" and ")}.`,
    x: axis(across, "x"),
    y: axis(upright ?? "Sum of squares", "y"),
    layers: [
      ...ground,
      ...placed.flatMap(({ x, y, guess }) => named(x, y, nameOf(guess), lookOf(guess).group)),
      ...named(centre[0] ?? NaN, centre[1] ?? least, isWhole ? "Best fit" : "Lowest here"),
      ...labels,
    ],
  };
}

/** It gives the best fit away, so it is only for where that may be shown. */
export function SumSurface({ guesses }: { guesses: Guesses }) {
  const { judgement, target, request } = guesses;
  const wanted = useStore().document.value.guessing.along;
  const { value: map } = useAnswer(
    judgement?.target === target ? request : undefined,
    async (ask) => judgement && mapOf(ask, judgement, alongOf(target, wanted)),
    [judgement, wanted],
  );
  const plot = useMemo(() => map && plotOf(map), [map]);
  if (!map || !plot) return <div class="frame" />;
  const { along, judgement: shown } = map;
  const handle = {
    ...spotOf(map, shown.chosen),
    ...guesses.release,
    label: "Place on the surface",
    moves: along.length > 1 ? ("both" as const) : ("x" as const),
    group: lookOf(shown.chosen).group,
    onMove: ({ x, y }: { x: number; y: number }) =>
      guesses.place(
        guesses.chosen.coefficients.map((value, k) => [x, y][along.indexOf(k)] ?? value),
      ),
  };
  return (
    <div class="frame">
      <LinkedFigure plot={plot}>
        <Handles handles={[handle]} />
      </LinkedFigure>
    </div>
  );
}

/** Which two coefficients it is drawn over, and what becomes of the rest. */
export function SurfaceNotes({ guesses }: { guesses: Guesses }) {
  const { target, chosen } = guesses;
  const along = alongOf(target, useStore().document.value.guessing.along);
  const settled = settledIn(target);
  const [x = 0, y] = along;
  if (y === undefined)
    return <p class="hint">The sum of squares for each value of the coefficient.</p>;
  if (settled.length === 2) {
    return (
      <p class="hint">
        Each point of this map is an equation. Those on one contour have the same sum of squares.
      </p>
    );
  }
  const choices = settled.map((k) => [k, termText(target, k)] as const);
  const held = settled.filter((k) => !along.includes(k));
  const values = held.map(
    (k) => `${termText(target, k)} at ${formatNumber(chosen.coefficients[k])}`,
  );
  return (
    <>
      <div class="guess-pair">
        <Choose
          label="Across"
          value={x}
          choices={choices}
          onChange={(k) => guesses.show({ along: [k, k === y ? x : y] })}
        />
        <Choose
          label="Up"
          value={y}
          choices={choices}
          onChange={(k) => guesses.show({ along: [k === x ? y : x, k] })}
        />
      </div>
      <p class="hint">
        Equations on one contour have the same sum of squares. The other coefficients are held as in{" "}
        {nameOf(chosen)}
        {held.length <= 4 && `: ${values.join(", ")}`}.
        {guesses.guesses.length > 1 && " A guess that differs in those has contours of its own."}
      </p>
    </>
  );
}
