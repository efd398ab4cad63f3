// R's names for terms and coefficients, made easier to read.

/** One variable of a term. R runs a level into its variable's name, as in `districtOld Town`. */
export interface TermPiece {
  variable: string;
  level: string;
}

export interface KnownColumn {
  name: string;
  isCategory: boolean;
}

export const knownColumns = (columns: readonly { name: string; kind: string }[]): KnownColumn[] =>
  columns.map(({ name, kind }) => ({ name, isCategory: kind !== "number" }));

const quoted = /`((?:\\.|[^`\\])*)`/g;

/** A term or a formula with its names as the table has them. */
export const unquoted = (text: string) =>
  text.replace(quoted, (_, name: string) => name.replace(/\\(.)/g, "$1"));

/** The variable at the start of `text`: a quoted name, a call, or the longest category that fits. */
function variableIn(text: string, masked: string, columns: readonly KnownColumn[]): string {
  if (columns.some(({ name }) => name === text)) return text;
  const closed = /^(`_*`|[\w.]+\(_*\))/.exec(masked)?.[0];
  // A level may itself be in brackets.
  const isCall = !columns.some(({ name, isCategory }) => isCategory && text.startsWith(`${name}(`));
  if (closed && isCall) return text.slice(0, closed.length);
  const fitting = columns.filter(({ name, isCategory }) => isCategory && text.startsWith(name));
  return fitting.sort((one, other) => other.name.length - one.name.length)[0]?.name ?? text;
}

/** `term` with underscores for whatever is in backticks or brackets. */
function withInsidesMasked(term: string): string {
  let depth = 0;
  return term
    .replace(quoted, (_, name: string) => `\`${"_".repeat(name.length)}\``)
    .replace(/./gs, (sign) => {
      if (sign === ")" && depth > 0) depth--;
      const isInside = depth > 0;
      if (sign === "(") depth++;
      return isInside ? "_" : sign;
    });
}

export function piecesOf(term: string, columns: readonly KnownColumn[]): TermPiece[] {
  let start = 0;
  return withInsidesMasked(term)
    .split(":")
    .map((masked) => {
      const text = term.slice(start, start + masked.length);
      start += masked.length + 1;
      const variable = variableIn(text, masked, columns);
      return { variable: unquoted(variable), level: text.slice(variable.length) };
    });
}

/** Without backticks, and with a space before each level: "Floor area:District Old Town". */
export const readableTerm = (term: string, columns: readonly KnownColumn[]): string =>
  piecesOf(term, columns)
    .map(({ variable, level }) => (level ? `${variable} ${level}` : variable))
    .join(":");
