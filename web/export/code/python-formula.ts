// A model's formula for patsy, with the columns that R would make.
import type { Result } from "../../engine/core";
import { daysIn } from "../../engine/days";
import { logicalInPython } from "./data-frame";
import { numberIn } from "./language";
import {
  asNumber,
  inPython,
  type Naming,
  type Python,
  textInPython,
  tight,
} from "./python-expression";

type Recipe = Result<"recipe">;
type Variable = Recipe["variables"][number];
type Part = Recipe["columns"][number]["parts"][number];

interface Setting {
  recipe: Recipe;
  /** For each of the design's columns, whether it has a coefficient. */
  kept: readonly boolean[];
  contrasts: "treatment" | "sum";
  /** A column as a formula names it, and as a column of `data`. */
  bare: Naming;
  inData: Naming;
}

/** Operators have other meanings outside I(). */
export const protectedCode = ({ code, isLoose }: Python): string =>
  isLoose || /^\d/.test(code) ? `I(${code})` : code;

export function levelIn({ type }: Python, level: string): string {
  if (type === "text") return textInPython(level);
  if (type === "logical") return logicalInPython(level);
  return numberIn("python", type === "date" ? daysIn(level) : Number(level));
}

function basis({ form, subject, degree, knots, intercept }: Variable, setting: Setting): string {
  const x = asNumber(inPython(subject, setting.bare)).code;
  if (form === "powers") return `np.vander(${x}, ${degree + 1}, increasing=True)[:, 1:]`;
  if (form === "poly") return `poly(${x}, ${inPython(subject, setting.inData).code}, ${degree})`;
  const rest = `${form === "bs" ? `, ${degree}` : ""}${intercept ? ", intercept=True" : ""}`;
  return `${form}(${x}, [${knots.join(", ")}]${rest})`;
}

function termPart(variable: Variable, setting: Setting): string {
  const { form, subject, levels } = variable;
  const x = inPython(subject, setting.bare);
  if (form === "value") return protectedCode(x);
  if (form !== "factor") return basis(variable, setting);
  const written = levels.map((level) => levelIn(x, level));
  const isSorted =
    x.type === "text"
      ? x.levels?.filter((level) => levels.includes(level)).join() === levels.join()
      : written.every((level, i) => i === 0 || level === "True" || +level > Number(written[i - 1]));
  const rest = `${setting.contrasts === "sum" ? ", Sum" : ""}${isSorted ? "" : `, levels=[${written.join(", ")}]`}`;
  return !rest && x.type === "text" ? x.code : `C(${x.code}${rest})`;
}

/** One variable's share of one column. */
function share(variable: Variable, { form, detail }: Part, setting: Setting): string {
  const x = inPython(variable.subject, setting.bare);
  const is = (level = "") => `(${tight(x)} == ${levelIn(x, level)})`;
  if (form === "indicator") return is(detail);
  if (form === "contrast") return `(1.0 * ${is(detail)} - ${is(variable.levels.at(-1))})`;
  if (variable.form === "value") return tight(x);
  return `${basis(variable, setting)}[:, ${Number(detail || 1) - 1}]`;
}

/**
 * patsy codes a category as R does only if each interaction's margins are in the model, or it is
 * a lone pair under treatment contrasts. It never leaves out an aliased column.
 */
function isCodedAlike({ recipe, kept, contrasts }: Setting): boolean {
  const { terms, variables, intercept } = recipe;
  const present = new Set(terms.map(String));
  const crossed = terms.filter(
    (term) => term.length > 1 && term.some((v) => variables[v]?.form === "factor"),
  );
  const hasMargins = (term: Int32Array) =>
    term.every((v) => present.has(String(term.filter((other) => other !== v))));
  const isLonePair = crossed.length === 1 && crossed[0]?.length === 2;
  const isAlike =
    contrasts === "sum"
      ? intercept && crossed.every(hasMargins)
      : isLonePair || crossed.every(hasMargins);
  return isAlike && kept.every(Boolean);
}

/** The right-hand side, without any offset. Where patsy's coding differs, each column is a term. */
export function pythonTerms(setting: Setting): { terms: string; isByColumn: boolean } {
  const { intercept, terms, columns, variables } = setting.recipe;
  const at = (v: number | undefined) => variables[v ?? -1] as Variable;
  const isByColumn = !isCodedAlike(setting);
  const labels = isByColumn
    ? columns
        .filter(({ parts }, k) => parts.length > 0 && setting.kept[k])
        .map((column) => {
          const shares = column.parts.map((part, i) =>
            share(at(column.variables[i]), part, setting),
          );
          return `I(1.0 * ${shares.join(" * ")})`;
        })
    : terms.map((term) => Array.from(term, (v) => termPart(at(v), setting)).join(":"));
  return { terms: [...(intercept ? [] : ["0"]), ...labels].join(" + ") || "1", isByColumn };
}
