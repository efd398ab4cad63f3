// The Predict view's texts, as rows that a model can predict for.
import type { Result } from "../engine/core";
import { dateAt, daysIn } from "../engine/days";
import type { Cell } from "../engine/plain-data";
import { Refusal } from "../engine/refusal";
import type { Predicting } from "./predicting";

export type PredictorInput = Result<"inputs">[number];
/** One array for each predictor. */
export type NewRows = Record<string, Cell[]>;

export const isSlid = ({ levels }: PredictorInput): boolean => levels.length === 0;

/** A round step that takes a hundred or more to cross the fitted range. Long spans go by days. */
export function stepOf({ min, max, isDate }: PredictorInput): number {
  const step = 10 ** (Math.floor(Math.log10(max - min || Math.abs(max) || 1)) - 2);
  return isDate && max - min > 10 ? Math.max(step, 1) : step;
}

export function textAt(input: PredictorInput, value: number): string {
  if (!isSlid(input)) return input.levels[value] ?? "";
  if (input.isDate)
    return dateAt(value)
      .toISOString()
      .replace(/(T00:00:00)?\..*/, "");
  return String(Number(value.toPrecision(15)));
}

/** A level's position, a number, or a date's days since 1970. NaN if the text is none of these. */
export function positionOf(input: PredictorInput, text: string): number {
  if (!isSlid(input)) return input.levels.indexOf(text);
  if (input.isDate) return daysIn(text);
  return text.trim() ? Number(text) : Number.NaN;
}

/** What was typed, or else a round value near the mean, or the commonest level. */
export function typedText(input: PredictorInput, { values }: Predicting): string {
  const typed = values.find(({ column }) => column === input.name)?.text;
  if (typed !== undefined && (isSlid(input) || input.levels.includes(typed))) return typed;
  if (!isSlid(input)) return textAt(input, input.typical);
  const step = stepOf(input);
  const round = Math.round(input.typical / step) * step;
  return textAt(input, Math.min(Math.max(round, input.min), input.max));
}

export function cellAt(input: PredictorInput, position: number): Cell {
  if (isSlid(input)) return input.isDate ? dateAt(position) : position;
  return cellOf(input, input.levels[position] ?? "");
}

function cellOf(input: PredictorInput, text: string, row?: number): Cell {
  if (!input.isNumeric || (text === "" && row !== undefined)) return text;
  const value = positionOf({ ...input, levels: [] }, text);
  if (Number.isFinite(value)) return input.isDate ? dateAt(value) : value;
  const kind = input.isDate ? "a date, such as 2024-03-09" : "a number";
  const place = row === undefined ? "" : `, but new row ${row + 1} has “${text}”`;
  throw new Refusal("notNumeric", `“${input.name}” must be ${kind}${place}.`);
}

export const typedRow = (inputs: readonly PredictorInput[], predicting: Predicting): NewRows =>
  Object.fromEntries(
    inputs.map((input) => [input.name, [cellOf(input, typedText(input, predicting))]]),
  );

export function pastedRows(inputs: readonly PredictorInput[], { columns }: Predicting): NewRows {
  const entries = inputs.map((input) => {
    const texts = columns.find(({ column }) => column === input.name)?.texts;
    if (texts) return [input.name, texts.map((text, row) => cellOf(input, text, row))];
    throw new Refusal(
      "unknownColumn",
      `The new rows have no column “${input.name}”, which the model uses. Paste or open them again with it.`,
    );
  });
  return Object.fromEntries(entries);
}

/** A model with no predictors still has a row to predict for. */
export const asData = (rows: NewRows) => (Object.keys(rows).length > 0 ? rows : [{}]);
