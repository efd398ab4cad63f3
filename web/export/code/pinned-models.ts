// Each pinned model in turn, with its cross-validated error, and then the nested tests.
import { comparedIn, letterOf, specificationsIn } from "../../document/compare";
import { ascending } from "../../document/ranges";
import type { Result } from "../../engine/core";
import { numbersIn, quoted } from "./language";
import type { Script, Writer } from "./script";

type Comparison = Result<"compareModels">;

/** What each language's own model objects can measure and test. */
const usualMethods = ["ols", "logistic", "probit", "poisson", "quasiPoisson"];

/** Fits each model in turn, and lets `measure` add to it. Gives the tests that can be written. */
async function fitEach(
  script: Script,
  measure: (
    letter: string,
    model: Comparison["models"][number],
    folds?: Int32Array,
  ) => Promise<void>,
): Promise<Comparison["nested"]> {
  const { original } = script;
  const { commonRows, folds, seed } = original.compare;
  const { table } = script.askAbout({ ...original, filter: "", excluded: [] });
  const query = { models: specificationsIn(original), commonRows, folds, seed };
  const comparison = await table.compareModels(query);
  const written = new Set<number>();
  for (const [i, pin] of comparedIn(original).entries()) {
    const model = comparison.models[i];
    if (!model?.summary) continue;
    script.add("");
    script.say(`Model ${letterOf(i)} of the comparison.`);
    const excluded = ascending([...pin.excluded, ...comparison.leftOut]);
    await script.fit({ ...pin, excluded });
    if (!script.hasModel || !usualMethods.includes(script.fitting.method)) continue;
    const count = model.summary.n;
    const foldOf =
      comparison.folds && (await table.folds({ count, folds: comparison.folds, seed }));
    await measure(letterOf(i), model, foldOf || undefined);
    written.add(i);
  }
  return comparison.nested.filter(({ reduced, full }) => written.has(reduced) && written.has(full));
}

export const pinnedModels: Writer = {
  async r(script) {
    if (script.original.compare.pins.length === 0) return;
    script.add("", "models <- measures <- nested <- list()");
    const nested = await fitEach(script, async (letter, { crossValidation }, folds) => {
      const isLinear = script.fitting.method === "ols";
      script.add(
        `models$${letter} <- model`,
        isLinear &&
          'empty <- update(model, paste(c(". ~ .", labels(terms(model))), collapse = " - "))',
        `w <- ${isLinear ? "if (is.null(weights(model))) rep(1, nobs(model)) else " : ""}weights(model)`,
      );
      if (crossValidation.error === null) script.add("errors <- NA");
      else if (!folds) script.add("errors <- residuals(model) / (1 - hatvalues(model))");
      else {
        script.add(
          `fold <- ${numbersIn("r", folds)}`,
          "used <- data[names(w <- setNames(w, names(fitted(model)))[w > 0]), , drop = FALSE]",
          'errors <- (fitted(model) + residuals(model, "response"))[names(w)]',
          "for (k in unique(fold)) errors[fold == k] <- errors[fold == k] -",
          '  predict(update(model, data = used[fold != k, , drop = FALSE]), used[fold == k, , drop = FALSE], type = "response")',
        );
      }
      script.add(
        `measures$${letter} <- c(n = nobs(model), adj_r_squared = ${isLinear ? "1 - (sigma(model) / sigma(empty))^2" : "NA"},`,
        "  aic = AIC(model), bic = BIC(model), cv_error = sqrt(sum(w * errors^2) / sum(w)))",
        `covariance_${letter} <- ${script.fitting.covariance && script.fitting.covariance !== "classical" ? "covariance" : "NULL"}`,
      );
    });
    script.add("", "measures <- do.call(rbind, measures)", "print(measures)");
    for (const { reduced, full, kind, test } of nested) {
      const [small, large] = [letterOf(reduced), letterOf(full)];
      const call = kind === "wald" ? "lmtest::waldtest" : "anova";
      const rest =
        kind === "wald"
          ? `vcov = covariance_${large}`
          : `test = "${test.dfDenominator ? "F" : "Chisq"}"`;
      script.add(`nested$${small}${large} <- ${call}(models$${small}, models$${large}, ${rest})`);
    }
    if (nested.length > 0) script.add("print(nested)");
  },

  async python(script) {
    if (script.original.compare.pins.length === 0) return;
    script.add("", "models, measures, nested = {}, {}, {}");
    const nested = await fitEach(script, async (letter, { crossValidation, summary }, folds) => {
      const isLinear = script.fitting.method === "ols";
      script.add(`models[${quoted(letter)}] = model`, "x, y = model.model.exog, model.model.endog");
      script.add(
        isLinear
          ? "w = np.ones(len(y)) * model.model.weights"
          : "w = model.model.n_trials * model.model.var_weights * model.model.freq_weights",
      );
      if (crossValidation.error === null) script.add("errors = np.nan");
      else if (!folds) {
        script.add(
          "errors = model.resid / (1 - np.sum(np.linalg.qr(model.model.wexog)[0] ** 2, axis=1))",
        );
      } else {
        script.needs("import statsmodels.api as sm");
        script.add(
          `fold, errors = np.array(${numbersIn("python", folds)}), np.zeros(len(y))`,
          !isLinear && "offset = np.zeros(len(y)) + model.model._offset_exposure",
          "for k in np.unique(fold):",
          "    out, kept = fold == k, fold != k",
          isLinear
            ? "    errors[out] = y[out] - sm.WLS(y[kept], x[kept], w[kept]).fit().predict(x[out])"
            : "    errors[out] = y[out] - sm.GLM(y[kept], x[kept], model.family, offset[kept], var_weights=w[kept]).fit().predict(x[out], offset=offset[out])",
        );
      }
      if (isLinear) script.say("The error variance counts as a parameter, as in R.");
      script.add(
        `k = len(model.params)${isLinear ? " + 1" : ""}`,
        `lack = ${summary?.aic === null ? "np.nan" : "-2 * model.llf"}`,
        `measures[${quoted(letter)}] = dict(n=len(y), adj_r_squared=${isLinear ? "model.rsquared_adj" : "np.nan"},`,
        "    aic=lack + 2 * k, bic=lack + np.log(len(y)) * k, cv_error=np.sqrt(np.sum(w * errors ** 2) / np.sum(w)))",
      );
    });
    script.add("", "measures = pd.DataFrame(measures).T", "print(measures)");
    if (nested.length > 0) script.needs("from scipy import stats");
    for (const { reduced, full, kind, test } of nested) {
      const [small, large] = [letterOf(reduced), letterOf(full)];
      const statistic = {
        partialF: "(small.ssr - large.ssr) / df / large.scale",
        deviance: `(small.deviance - large.deviance)${test.dfDenominator ? " / df / large.scale" : ""}`,
        wald: "large.wald_test(null_space(np.linalg.lstsq(large.model.exog, small.model.exog, rcond=None)[0].T).T, use_f=True, scalar=True).statistic",
      }[kind];
      if (kind === "wald") script.needs("from scipy.linalg import null_space");
      script.add(
        `small, large = models["${small}"], models["${large}"]`,
        "df = small.df_resid - large.df_resid",
        `statistic = ${statistic}`,
        `nested["${small}${large}"] = dict(statistic=statistic, p=stats.${test.dfDenominator ? `f.sf(statistic, df, ${test.dfDenominator})` : "chi2.sf(statistic, df)"})`,
      );
    }
    if (nested.length > 0) script.add("print(pd.DataFrame(nested).T)");
  },
};
