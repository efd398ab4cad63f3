// Examples of expressions, written with the user's own columns.
import type { ColumnOverview } from "../../document/first-model";

const numbersIn = (columns: readonly ColumnOverview[]) =>
  columns.filter(({ kind }) => kind === "number");

export function filterExamples(columns: readonly ColumnOverview[]): string[] {
  const [first, second] = numbersIn(columns);
  const group = columns.find(({ levels }) => levels.length > 0);
  const middle = ({ histogram: { breaks } }: ColumnOverview) =>
    Number((breaks[breaks.length >> 1] ?? 0).toPrecision(6));
  const above = first && `${first.written} > ${middle(first)}`;
  return [
    above,
    group && `${group.written} == ${JSON.stringify(group.levels[0])}`,
    second && `${above} & ${second.written} <= ${middle(second)}`,
    first && `!is.na(${first.written})`,
  ].filter((example) => example !== undefined);
}

export function computedExamples(columns: readonly ColumnOverview[]): string[] {
  const [a, b] = numbersIn(columns).map(({ written }) => written);
  return [
    a && `log(${a})`,
    b && `${a} / ${b}`,
    a && `${a} - mean(${a})`,
    a && `ifelse(${a} > median(${a}), "high", "low")`,
  ].filter((example) => example !== undefined);
}
