// cbind(y1, y2) ~ x: the joint fit and its tests, and then the response that is shown.

import { ascending } from "../../document/ranges";
import { hasCbind, takesSeveral } from "../../document/responses";
import { choicesOf } from "../../document/tests";
import { numbersIn } from "./language";
import { lmCall } from "./least-squares";
import type { MethodWriter, Script } from "./script";
import { addTermFits, pythonResponse } from "./term-columns";

/** Nothing if there is no MANOVA. Terms count from 1. */
async function testsOf({ ask: { model }, document }: Script) {
  const termLabels = await model.termLabels();
  const [coefficients, structure] = [await model.coefficients(), await model.structure()];
  const { terms, anovaType: type } = choicesOf(document.tests, {
    termLabels,
    coefficients,
    structure,
  });
  const { table = [] } = await model.manova({ type }).catch(() => ({ table: undefined }));
  if (table.length === 0) return undefined;
  const isAliased = coefficients.some(({ estimate }) => estimate === null);
  return { type, isAliased, tested: terms.map((term) => termLabels.indexOf(term) + 1) };
}

async function fitShown(script: Script): Promise<void> {
  const { ask, document } = script;
  const [{ formulas }, dropped] = [await ask.model.joint(), await ask.model.droppedRows()];
  script.add("");
  script.say("The response that is shown, alone.");
  await script.fit({
    formula: formulas[document.shownResponse] ?? formulas[0],
    excluded: ascending([...document.excluded, ...dropped]),
  });
}

const pythonTests = `def four_tests(small, large):
    """The value, F, its degrees of freedom and p, for what the larger set of terms adds."""
    (before, fewer), (after, more) = residuals(responses, small), residuals(responses, large)
    m, q = responses.shape[1], more - fewer
    s, wider = min(m, q), max(m, q)
    added = (before - after).T @ (before - after)
    roots = np.sort(np.linalg.eigvals(np.linalg.solve(error_products, added)).real)[-s:]
    wilks, pillai = np.prod(1 / (1 + roots)), np.sum(roots / (1 + roots))
    t = np.sqrt((m * m * q * q - 4) / (m * m + q * q - 5)) if m * m + q * q > 5 else 1
    table = pd.DataFrame([
        [wilks, wilks ** (-1 / t) - 1, m * q, (df_error - (m - q + 1) / 2) * t - (m * q - 2) / 2],
        [pillai, pillai / (s - pillai), m * q, s * (df_error - m + s)],
        [roots.sum(), roots.sum() / s, m * q, s * (df_error - m - 1) + 2],
        [roots[-1], roots[-1], wider, df_error - wider + q],
    ], columns=["value", "F", "df", "df_error"], index=["Wilks", "Pillai", "Hotelling-Lawley", "Roy"])
    table["F"] *= table["df_error"] / table["df"]
    return table.assign(p=stats.f.sf(table["F"], table["df"], table["df_error"]))`;

/** For each type, the terms that are in the model when `term` is tested. */
const pythonAdjustments = {
  1: "terms[:terms.index(term)]",
  2: "[t for t in terms if t != term and not needs(t, term)]",
  3: "[t for t in terms if t != term]",
};

export const severalResponses: MethodWriter = {
  applies: ({ fitting, document }) => takesSeveral(fitting) && hasCbind(document.formula),

  async r(script) {
    script.add(
      `joint <- ${await lmCall(script)}`,
      "print(coef(joint))",
      "residual_covariance <- crossprod(weighted.residuals(joint)) / df.residual(joint)",
      "print(residual_covariance)",
    );
    const tests = await testsOf(script);
    if (tests && (tests.type === 1 || !tests.isAliased)) {
      const table = {
        1: "summary(manova(joint), test = test)$stats",
        2: "Anova(joint, type = 2, test.statistic = test)",
        3: "Anova(sum_coded, type = 3, test.statistic = test)",
      }[tests.type];
      script.add(
        tests.type === 3 &&
          'sum_coded <- update(joint, contrasts = if (length(joint$contrasts)) lapply(joint$contrasts, function(usual) "contr.sum"))',
        `manova_tables <- lapply(c("Wilks", "Pillai", "Hotelling-Lawley", "Roy"), function(test) ${table})`,
        "print(manova_tables)",
      );
    }
    if (tests && !tests.isAliased) {
      script.needs("library(car)");
      script.add(
        `tested <- joint$assign %in% ${numbersIn("r", tests.tested)}`,
        "set_test <- linearHypothesis(joint, diag(length(tested))[tested, , drop = FALSE])",
        "print(set_test, SSP = FALSE)",
      );
    }
    if (tests?.isAliased) script.say("car makes no multivariate test with aliased columns.");
    await fitShown(script);
  },

  async python(script) {
    const { document } = script;
    const [{ formulas }, tests] = [await script.ask.model.joint(), await testsOf(script)];
    const columns: string[] = [];
    for (const formula of formulas) columns.push(await pythonResponse(script, formula));
    script.add(`responses = np.column_stack([\n    ${columns.join(",\n    ")}])`);
    // The coding matters only to type 3.
    if (tests?.type === 3) script.document = { ...document, contrasts: "sum" };
    const hasTerms = await addTermFits(script, formulas[0]);
    script.document = document;
    if (hasTerms) {
      script.add(
        "errors, rank = residuals(responses, terms)",
        "error_products, df_error = errors.T @ errors, n - rank",
        "residual_covariance = error_products / df_error",
        "print(residual_covariance)",
      );
    }
    if (hasTerms && tests) {
      script.needs("from scipy import stats");
      script.add(
        pythonTests,
        "manova_tables = {}",
        "for term in terms:",
        `    others = ${pythonAdjustments[tests.type]}`,
        "    manova_tables[term.name()] = four_tests(others, others + [term])",
        "print(pd.concat(manova_tables))",
        `set_test = four_tests([t for i, t in enumerate(terms, 1) if i not in ${numbersIn("python", tests.tested)}], terms)`,
        "print(set_test)",
      );
    }
    if (!hasTerms) script.lacks("this MANOVA");
    await fitShown(script);
  },
};
