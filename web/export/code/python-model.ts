// A model's formula, in each of the forms that its Python code needs.

import { ascending } from "../../document/ranges";
import { quoted } from "./language";
import { pythonBases } from "./python-bases";
import { asNumber, inPython, type Naming, type Python, tight } from "./python-expression";
import { protectedCode, pythonTerms } from "./python-formula";
import type { Script } from "./script";

export interface PythonFormula {
  /** In quotes, for statsmodels, without any offset. TRUE and FALSE in the response are 1 and 0. */
  text: string;
  /** The same with the offset taken from the response. */
  lessOffset: string;
  /** The right-hand side, not in quotes. */
  terms: string;
  /** The response's values in `data`. */
  response: Python;
  /** The offset's values in a data frame, if there is one. */
  offset?: (frame?: string) => string;
  /** Whether each column had to be a term of its own, so that patsy knows no whole terms. */
  isByColumn: boolean;
}

export async function pythonFormulaOf(script: Script, formula: string): Promise<PythonFormula> {
  const { contrasts, excluded } = script.document;
  const dropped = formula === script.document.formula ? [] : await script.ask.model.droppedRows();
  const without = ascending([...excluded, ...dropped]);
  const { model } = script.askAbout({ ...script.document, formula, excluded: without });
  const [recipe, coefficients] = await Promise.all([model.recipe(), model.coefficients()]);
  // A differenced series has no coefficient for the intercept's column.
  const first = recipe.columns.length - (await model.structure()).columns.length;
  const kept = recipe.columns.map((_, k) => coefficients[k - first]?.estimate !== null);
  const [bare, inData] = [script.naming(), script.naming("data")];
  const { terms, isByColumn } = pythonTerms({ recipe, kept, contrasts, bare, inData });
  for (const { form } of recipe.variables) {
    if (form === "poly" || form === "bs" || form === "ns") script.needs(...pythonBases[form]);
  }
  const offset = (naming: Naming) => tight(asNumber(inPython(recipe.offset, naming)));
  const hasOffset = recipe.offset.length > 0;
  const y = asNumber(inPython(recipe.response, bare));
  const text = quoted(`${protectedCode(y)} ~ ${terms}`);
  return {
    text,
    lessOffset: hasOffset ? quoted(`I(${tight(y)} - ${offset(bare)}) ~ ${terms}`) : text,
    terms,
    response: inPython(recipe.response, inData),
    offset: hasOffset ? (frame = "data") => offset(script.naming(frame)) : undefined,
    isByColumn,
  };
}
