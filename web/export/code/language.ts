// How R and Python write values and names. A user's text reaches a script only through these.
import { inSteps } from "../../engine/pause";

export type Language = "r" | "python";

const escaped = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON's escapes are also R's and Python's. R refuses marks of direction that are not escaped. */
export const quoted = (text: string): string =>
  JSON.stringify(text.replaceAll("\0", "")).replace(/[\u2028-\u202e\u2066-\u2069]/g, escaped);

export const comment = (text: string): string => `# ${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")}`;

export function numberIn(language: Language, value: number | null | undefined): string {
  if (value == null || Number.isNaN(value)) return language === "r" ? "NA" : "np.nan";
  return String(value).replace("Infinity", language === "r" ? "Inf" : "np.inf");
}

function linesOf(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let [start, length] = [0, 0];
  items.forEach((item, i) => {
    if (length + item.length > width) {
      lines.push(items.slice(start, i).join(", "));
      [start, length] = [i, 0];
    }
    length += item.length + 2;
  });
  return [...lines, items.slice(start).join(", ")].filter(Boolean);
}

const onLines = (items: readonly string[]) => linesOf(items, 90).join(lineBreak);

const lineBreak = ",\n    ";
const enclosed = (language: Language, inner: string) =>
  language === "r" ? `c(${inner})` : `[${inner}]`;

/** A vector or a list, on lines of a readable length. */
export const listIn = (language: Language, items: readonly string[]): string =>
  enclosed(language, onLines(items));

/** The same with an item for each row of the data, written without holding up the page. */
export async function longListIn(
  language: Language,
  rows: Int32Array,
  write: (row: number) => string,
) {
  const pieces = await inSteps(rows, (some) => onLines(Array.from(some, write)));
  return enclosed(language, pieces.join(lineBreak));
}

/**
 * R statements that leave an item for each row in `values`. Rscript parses an unfinished statement
 * again at each of its lines, so one long vector would take time in the square of its length.
 */
export async function valuesInParts(rows: Int32Array, write: (row: number) => string) {
  const pieces = await inSteps(rows, (some) =>
    linesOf(Array.from(some, write), 1000)
      .map((line) => `parts[[length(parts) + 1]] <- c(${line})`)
      .join("\n"),
  );
  return ["parts <- list()", ...pieces, "values <- unlist(parts)"];
}

export const numbersIn = (language: Language, values: ArrayLike<number | null>): string =>
  listIn(
    language,
    Array.from(values, (value) => numberIn(language, value)),
  );

export function matrixIn(language: Language, rows: readonly ArrayLike<number | null>[]): string {
  const inner = rows.map((row) => `\n    ${numbersIn(language, row)}`).join(",");
  return language === "r" ? `rbind(${inner})` : `np.array([${inner}])`;
}

/** Python's keywords, and the names that a formula's translation uses. */
const takenInPython = `False None True and as assert async await break class continue def del elif
  else except finally for from global if import in is lambda nonlocal not or pass raise return try
  while with yield C I Intercept Sum bs data np ns pd poly __debug__`.split(/\s+/);

/** R takes letters of any script in a name, but no signs such as "²". patsy needs identifiers. */
const usable: Record<Language, (name: string) => string> = {
  r: (name) => name.replace(/[^\p{L} -~]|^\.(?=\.)/gu, "_"),
  python(name) {
    const plain = name.normalize("NFKC").replace(/[^\p{L}0-9_]+/gu, "_");
    return takenInPython.includes(plain) ? `${plain}_` : plain.replace(/^(?=\d)/, "x");
  },
};

/** Each column's name in a script: its own where the language allows, and never another's. */
export function namesIn(language: Language, columns: readonly string[]): Map<string, string> {
  const taken = new Set(columns);
  return new Map(
    columns.map((column) => {
      let name = usable[language](column);
      while (name !== column && taken.has(name)) name += "_";
      taken.add(name);
      return [column, name];
    }),
  );
}

const reservedInR =
  /^(if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA(_.*_)?)$/;

export const symbolInR = (name: string): string =>
  /^[a-z][\w.]*$/i.test(name) && !reservedInR.test(name)
    ? name
    : `\`${name.replace(/[`\\]/g, "\\$&")}\``;
