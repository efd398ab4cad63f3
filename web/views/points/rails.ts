// What it means to move a dot along each axis of a picture of the fit, or why it means nothing.
import { range } from "d3-array";
import { expressionOf } from "../../document/data-edits";
import type { ExplorerDocument } from "../../document/document";
import { hasCbind } from "../../document/responses";
import type { Ask } from "../../engine/client";
import type { EffectPicture, Report } from "../../engine/report";
import type { Numbers } from "../../plots/description";
import { extent } from "../../plots/domain";
import { valueAt } from "../../plots/placing";
import type { Scale } from "../../plots/scale";
import { cellText, writingOf } from "./cell-texts";

/** A fit, and one of its pictures. A model with no predictor has its rows drawn in order instead. */
export interface Drawn {
  ask: Ask;
  document: ExplorerDocument;
  report: Report;
  picture?: EffectPicture;
}

/** From a position along an axis to a cell's text. Nothing where the column can have no value. */
export type TextAt = (position: number) => string | undefined;

export interface Rail {
  column: string;
  /** For the dot at this index among the fitted rows, or at −1 for a new one. */
  along(scale: Scale, index: number): Promise<TextAt>;
}

/** A rail, or the reason that there is none. */
export type Way = Rail | string;

const pixelAt = (scale: Scale, at: number) => Math.abs(valueAt(scale, at + 1) - valueAt(scale, at));

const isBinary = (values: Numbers) => Array.prototype.every.call(values, (x) => x === 0 || x === 1);

export const computedNote = (
  { document }: Pick<Drawn, "document">,
  column: string,
): string | undefined =>
  expressionOf(document, column) && `“${column}” is computed from other columns`;

/** One of a few levels, written as a row that has it writes it. `levels` has each row's, from 0. */
function amongLevels({ ask, report }: Drawn, column: string, levels: Numbers): Rail {
  return {
    column,
    async along(scale, index) {
      const donors = new Map<number, number>();
      let alike = 0;
      for (let i = 0; i < levels.length; i++) {
        donors.set(Number(levels[i]), Number(report.rows.row[i]));
        if (levels[i] === levels[index]) alike++;
      }
      // The last row of a level stays, or the level and its place on the axis would go with it.
      if (alike === 1) return () => undefined;
      const texts = await textsOf(ask, column, [...donors.values()]);
      const textOf = new Map([...donors.keys()].map((level, k) => [level, texts[k]]));
      const [low, high] = extent([[...donors.keys()]]);
      return (at) => textOf.get(Math.max(low, Math.min(Math.round(valueAt(scale, at)), high)));
    },
  };
}

export async function textsOf(ask: Ask, column: string, rows: number[]): Promise<string[]> {
  const [cells] = (await ask.table.cells({ rows, columns: [column] })).columns;
  return cells?.numbers ? Array.from(cells.numbers, String) : (cells?.texts ?? []);
}

export function wayAcross(drawn: Drawn): Way {
  const { ask, report, picture } = drawn;
  if (!picture) return "Rows keep their order";
  const { name: column, shape } = picture.predictor;
  const computed = computedNote(drawn, column);
  if (computed) return computed;
  const { x } = picture.effect;
  if (shape === "levels" || isBinary(x)) return amongLevels(drawn, column, x);
  const floor = shape === "logLine" || shape === "offset" ? 0 : -Infinity;
  const isBounded = extent([x])[0] > floor;
  return {
    column,
    async along(scale) {
      const writing = await writingOf(ask, column, report.rows.row);
      return (at) => {
        const text = cellText(valueAt(scale, at), pixelAt(scale, at), writing);
        return isBounded && Number(text) <= floor ? undefined : text;
      };
    },
  };
}

/** A dot that is a partial residual stands this far below its row's response. */
function gapOf({ report, picture }: Drawn, index: number): number {
  if (!picture || index < 0) return 0;
  return Number(report.rows.response[index]) - Number(picture.effect.y[index]);
}

function measured(drawn: Drawn, column: string): Rail {
  return {
    column,
    async along(scale, index) {
      const writing = await writingOf(drawn.ask, column, drawn.report.rows.row);
      const gap = gapOf(drawn, index);
      return (at) => cellText(valueAt(scale, at) + gap, pixelAt(scale, at), writing);
    },
  };
}

/** The engine undoes the transformation at every pixel beforehand, so that a move waits for nothing. */
function transformed(drawn: Drawn, column: string): Rail {
  const { ask, report } = drawn;
  return {
    column,
    async along(scale, index) {
      const [bottom, top] = scale.range;
      const gap = gapOf(drawn, index);
      const [writing, own] = await Promise.all([
        writingOf(ask, column, report.rows.row),
        ask.model.onOwnScale(range(top, bottom + 2).map((at) => valueAt(scale, at) + gap)),
      ]);
      const beyond = new Set(own?.beyond);
      return (at) => {
        const k = Math.round(at) - top;
        const [value, next] = [Number(own?.values[k]), Number(own?.values[k + 1])];
        return beyond.has(k) ? undefined : cellText(value, Math.abs(next - value), writing);
      };
    },
  };
}

/** Where other predictors are held, a dot is its row's count, rescaled to their values. */
function counted({ ask, report, picture }: Drawn, column: string): Rail {
  const { rows } = report;
  return {
    column,
    async along(scale, index) {
      const writing = await writingOf(ask, column, rows.row);
      const ratio = Number(rows.fitted[index]) / Number(picture?.effect.fitted[index]) || 1;
      return (at) => {
        const count = Math.max(0, valueAt(scale, at) * ratio);
        const pixel = pixelAt(scale, at) * ratio;
        return cellText(count, writing.step >= 1 ? Math.max(pixel, 0.4) : pixel, writing);
      };
    },
  };
}

export async function wayUp(drawn: Drawn): Promise<Way> {
  const { ask, report, document } = drawn;
  const { link, response } = report.structure;
  const [headings, own] = await Promise.all([
    ask.table.columns(),
    link === "identity" ? ask.model.onOwnScale([]) : null,
  ]);
  const column = own?.response ?? response.text;
  if (response.levels.length > 0) return "A dot’s height is its level’s fitted probability";
  if (!headings.some(({ name }) => name === column)) {
    return `No one cell can be worked out from a value of ${response.text}`;
  }
  const computed = computedNote(drawn, column);
  if (computed) return computed;
  if (link === "identity") return (own ? transformed : measured)(drawn, column);
  if (link === "log") return counted(drawn, column);
  const isCounts = hasCbind(document.formula) || !isBinary(report.rows.response);
  return isCounts
    ? "A dot’s height is a proportion of several trials"
    : amongLevels(drawn, column, report.rows.response);
}
