// An R script that fits the same model to the same rows.
import type { Result } from "../engine/core";

type Column = Result<"snapshot">["columns"][number];

export interface RModel {
  /** Only the columns that the formula names. */
  columns: readonly Column[];
  /** The numbers of the fitted rows, from 1. */
  rows: Int32Array;
  formula: string;
  contrasts: "treatment" | "sum";
  level: number;
}

/** JSON's escapes for quotes, backslashes and control characters are also R's. */
const quoted = (text: string) => JSON.stringify(text);

function vector(items: readonly string[]): string {
  const lines = [""];
  for (const [i, item] of items.entries()) {
    if ((lines.at(-1)?.length ?? 0) + item.length > 90) lines.push("");
    lines[lines.length - 1] += `${item}${i < items.length - 1 ? ", " : ""}`;
  }
  return `c(${lines.map((line) => line.trimEnd()).join("\n  ")})`;
}

/** A factor lists its levels, the reference first. */
function valuesOf({ numbers, days, codes, levels, kind }: Column, rows: Int32Array): string {
  const values = numbers ?? days;
  if (values)
    return vector(Array.from(rows, (row) => String(values[row - 1]).replace("Infinity", "Inf")));
  const cells = Array.from(rows, (row) => levels[codes[row - 1] ?? 0] ?? "");
  if (levels.length === 2 && levels[0] === "FALSE" && levels[1] === "TRUE") return vector(cells);
  const present = new Set(cells);
  const order =
    kind === "label" ? [...present].sort() : levels.filter((level) => present.has(level));
  return `factor(${vector(cells.map(quoted))},\n  levels = ${vector(order.map(quoted))})`;
}

/** R takes letters of any script in a bare name, but no signs such as "²". */
export const nameForR = (name: string): string => name.replace(/[^\p{L}\p{ASCII}]/gu, "_");

/** The formula must already use the columns' names for R. */
export function rScript({ columns, rows, formula, contrasts, level }: RModel): string {
  // R has no arithmetic on dates, so they stay days since 1970 unless the formula quotes one.
  const quotesDate = /"\d{4}-\d\d-\d\d/.test(formula);
  const assignment = (column: Column) => {
    const values = valuesOf(column, rows);
    const typed = column.days && quotesDate ? `as.Date(${values}, origin = "1970-01-01")` : values;
    return `data[[${quoted(nameForR(column.name))}]] <- ${typed}`;
  };
  return [
    ...(/\b[nb]s\(/.test(formula) ? ["library(splines)", ""] : []),
    "# The rows that were fitted, under their numbers in the table.",
    `data <- data.frame(row.names = as.character(${vector(Array.from(rows, (row) => `${row}L`))}))`,
    ...columns.map(assignment),
    "",
    ...(contrasts === "sum" ? ['options(contrasts = c("contr.sum", "contr.poly"))'] : []),
    `model <- lm(${formula}, data = data)`,
    "print(summary(model))",
    `print(confint(model, level = ${level}))`,
    "",
  ].join("\n");
}
