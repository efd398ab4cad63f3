// The model that new data opens on.
import type { ColumnHeading, Distribution } from "../engine/table";

export interface ColumnOverview extends ColumnHeading, Distribution {
  /** The name as a formula writes it. */
  written: string;
}

/** "studentID" and "Student_id" are both "student id". */
const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();

const identifier =
  /\b(id|uid|uuid|key|zip|zipcode|postcode|phone|ssn)\b|^(#|no|nr|num|number|index|idx|row|rownames|obs|observation|case|record|subject|participant|respondent|student|patient|unnamed( \d+)?)$|\w (no|nr|#|number|code)$/;
const time = /\b(year|yr|time|date|day|week|month|quarter|period)\b/;
const outcome = /^(y|response|outcome|target)\b/;
const input = /^x\d*\b/;

export function firstFormula(columns: readonly ColumnOverview[]): string {
  const named = (pattern: RegExp) => (column: ColumnOverview) => pattern.test(wordsOf(column.name));
  const numbers = columns.filter(
    (column) => column.kind === "number" && !named(identifier)(column),
  );
  const varying = numbers.filter(({ distinct }) => distinct > 1);
  // A column that counts 1, 2, 3 is an index, unless it is called x or a time, or is all there is.
  const measured = varying.filter(
    (column) =>
      !column.countsRows || [time, input, outcome].some((pattern) => named(pattern)(column)),
  );
  const groups = columns.filter(
    (column) =>
      column.kind === "category" &&
      !named(identifier)(column) &&
      column.distinct > 1 &&
      column.distinct <= 20,
  );
  const usable = measured.length + groups.length > 1 ? measured : varying;

  const responses = usable.filter((column) => !named(time)(column) && !named(input)(column));
  const richest = Math.max(...responses.map(({ distinct }) => distinct));
  const response =
    numbers.find(named(outcome)) ??
    (usable.length === 2 && responses.length === 2 && !responses[1]?.countsRows
      ? responses[1]
      : undefined) ??
    responses.findLast((column) => !column.countsRows && 2 * column.distinct > richest) ??
    usable.at(-1) ??
    numbers.at(-1);
  if (!response) return "";

  const others = usable.filter((column) => column !== response);
  const predictor =
    others.find(named(input)) ??
    others.find(({ distinct }) => distinct > 2) ??
    columns.find(({ kind, distinct }) => kind === "date" && distinct > 1) ??
    groups[0] ??
    others[0];
  return `${response.written} ~ ${predictor?.written ?? "1"}`;
}
