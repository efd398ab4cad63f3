// How a document is presented or set as an assignment. docs/presenting.md describes each setting.
import * as v from "valibot";
import type { Reach } from "../engine/report";
import type { Renaming } from "./names";
import { finite } from "./ranges";

/** What can be hidden, each apart from the others. */
export const parts = ["fit", "numbers", "sentences", "verdicts", "remedies"] as const;

const hiding = v.optional(v.picklist(["untilRevealed", "forGood"]));

const axisLookSchema = v.partial(
  v.object({ label: v.string(), from: finite, to: finite, showsZero: v.boolean() }),
);

const plotLookSchema = v.object({
  /** The names of its axes, x first, by which a plot is known. */
  of: v.array(v.string()),
  title: v.optional(v.string()),
  x: v.optional(axisLookSchema),
  y: v.optional(axisLookSchema),
  z: v.optional(axisLookSchema),
});

export const presentingSchema = v.object({
  title: v.optional(v.string(), ""),
  question: v.optional(v.string(), ""),
  hidden: v.optional(
    v.object({
      fit: hiding,
      numbers: hiding,
      sentences: hiding,
      verdicts: hiding,
      remedies: hiding,
    }),
    {},
  ),
  /** Set in the copy that is handed out, whose reader is not offered a way to show what is hidden. */
  handedOut: v.optional(v.boolean(), false),
  /** Whether the Fit view lays the fit out as R's summary() does. */
  asSummary: v.optional(v.boolean(), false),
  plots: v.optional(v.array(plotLookSchema), []),
});

export type Part = (typeof parts)[number];
export type Presenting = v.InferOutput<typeof presentingSchema>;
export type PlotLook = v.InferOutput<typeof plotLookSchema>;
export type AxisLook = v.InferOutput<typeof axisLookSchema>;

export const lookOf = (plots: readonly PlotLook[], names: readonly string[]) =>
  plots.find(({ of }) => JSON.stringify(of) === JSON.stringify(names));

/** How far the plots' ranges ask fits to be drawn. It does not change as a title is typed. */
export const reachesOf = (plots: readonly PlotLook[]): Reach[] =>
  plots.flatMap(({ of: [x, y, z], x: { from, to, showsZero } = {} }) => {
    const values = [from, to, showsZero ? 0 : undefined].filter((value) => value !== undefined);
    return x === undefined || y === undefined || z || values.length === 0 ? [] : [{ x, y, values }];
  });

/** With this look in place of the plot's old one. One that changes nothing is not kept. */
export function withLook(plots: readonly PlotLook[], look: PlotLook): PlotLook[] {
  const old = lookOf(plots, look.of);
  const { title, x, y, z } = look;
  const settings = [title, ...[x, y, z].flatMap((axis = {}) => Object.values(axis))];
  const others = plots.filter((other) => other !== old);
  return settings.some((setting) => setting !== undefined) ? [...others, look] : others;
}

export const renamedInPresenting = (presenting: Presenting, renamed: Renaming) => ({
  ...presenting,
  plots: presenting.plots.map((look) => ({ ...look, of: look.of.map(renamed.variable) })),
});

/** The document as others are to get it, in a link or an embed. */
export function handedOut<Whole extends { presenting: Presenting }>(document: Whole): Whole {
  const { presenting } = document;
  return Object.values(presenting.hidden).some(Boolean)
    ? { ...document, presenting: { ...presenting, handedOut: true } }
    : document;
}
