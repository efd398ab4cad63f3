// Logistic, probit, Poisson and multinomial regression.
import { quoted } from "./language";
import { alphaOf } from "./least-squares";
import { tight } from "./python-expression";
import { levelIn } from "./python-formula";
import type { MethodWriter, Script } from "./script";

const families: Record<string, { r: string; python: string }> = {
  logistic: { r: "binomial", python: "Binomial()" },
  // CDFLink is the probit under a name that every version of statsmodels has.
  probit: { r: 'binomial(link = "probit")', python: "Binomial(sm.families.links.CDFLink())" },
  poisson: { r: "poisson", python: "Poisson()" },
  quasiPoisson: { r: "quasipoisson", python: "Poisson()" },
};

function weightsInR(script: Script): string {
  const { weights } = script.fitting;
  return weights ? `, weights = ${script.symbol(weights)}` : "";
}

async function saySeparation(script: Script): Promise<void> {
  const { isSeparated } = await script.ask.model.structure();
  if (isSeparated) script.say("The data is separated: the huge coefficients here mean nothing.");
}

async function glmInPython(script: Script): Promise<string> {
  const { text: written, offset, terms, response } = await script.pythonFormula();
  const { level } = (await script.ask.model.structure()).response;
  // Left to itself, statsmodels would model the first level.
  const text =
    level === null || response.type === "logical"
      ? written
      : quoted(`I(1 * (${tight(response)} == ${levelIn(response, level)})) ~ ${terms}`);
  const { method, weights } = script.fitting;
  script.needs("import statsmodels.api as sm", "import statsmodels.formula.api as smf");
  const family = families[method]?.python;
  const rest = [offset && `offset=${offset()}`, weights && `var_weights=${script.values(weights)}`];
  return `smf.glm(${[text, "data", `family=sm.families.${family}`, ...rest].filter(Boolean).join(", ")})`;
}

const fitInPython = ({ fitting }: Script) =>
  fitting.method === "quasiPoisson" ? 'fit(tol=1e-12, scale="X2", use_t=True)' : "fit(tol=1e-12)";

const mostRowsProfiled = 20_000;

export const glm: MethodWriter = {
  applies: ({ fitting }) => Object.hasOwn(families, fitting.method),

  async r(script) {
    const { level, threshold } = script.document;
    const offers = await script.ask.model.offers();
    await saySeparation(script);
    script.add(
      `model <- glm(${await script.rFormula()}, family = ${families[script.fitting.method]?.r}, data = data${weightsInR(script)},`,
      "    control = glm.control(epsilon = 1e-12, maxit = 100))",
      "print(summary(model))",
      "estimates <- coef(summary(model))",
      "fitted_values <- fitted(model)",
    );
    const { n, dfResidual } = await script.ask.model.summary();
    if (offers.includes("ratios") && dfResidual > 0) {
      const profiles = n <= mostRowsProfiled;
      script.say(
        profiles
          ? "Ratios. confint() interpolates the profile, so it agrees to about three digits."
          : "Ratios, with Wald limits. confint() gives profile limits, but is slow with this many rows.",
      );
      const limits = `${profiles ? "confint" : "confint.default"}(model, level = ${level})`;
      script.add(`print(exp(cbind(ratio = coef(model), rbind(${limits}))))`);
    }
    if (!offers.includes("classification")) return;
    script.add(
      "outcomes <- cbind(no = 1 - model$y, yes = model$y) * model$prior.weights",
      `print(t(rowsum(outcomes, fitted_values > ${threshold})))`,
      "tied <- rowsum(outcomes, signif(fitted_values, 12))",
      'auc <- sum(tied[, "yes"] * (cumsum(tied[, "no"]) - tied[, "no"] / 2)) / prod(colSums(tied))',
      "print(c(auc = auc))",
    );
  },

  async python(script) {
    const offers = await script.ask.model.offers();
    await saySeparation(script);
    script.add(
      `model = ${await glmInPython(script)}.${fitInPython(script)}`,
      `print(model.summary(alpha=${alphaOf(script)}))`,
      'estimates = pd.DataFrame({"estimate": model.params, "std_error": model.bse})',
      "fitted_values = model.mu",
    );
    if (offers.includes("ratios")) {
      script.say("Ratios. statsmodels has Wald intervals only, where the page has profile ones.");
      script.add(
        `print(np.exp(pd.concat([model.params, model.conf_int(${alphaOf(script)})], axis=1)))`,
      );
    }
    if (!offers.includes("classification")) return;
    script.add(
      "trials = model.model.var_weights * model.model.n_trials",
      'outcomes = pd.DataFrame({"no": trials * (1 - model.model.endog), "yes": trials * model.model.endog})',
      `print(outcomes.groupby(fitted_values > ${script.document.threshold}).sum().T)`,
      "tied = outcomes.groupby(fitted_values.round(12)).sum()",
      'auc = (tied["yes"] * (tied["no"].cumsum() - tied["no"] / 2)).sum() / tied.sum().prod()',
      'print("AUC", auc)',
    );
  },
};

export const multinomial: MethodWriter = {
  applies: ({ fitting }) => fitting.method === "multinomial",

  async r(script) {
    await saySeparation(script);
    script.needs("library(nnet)");
    const isRegular = (await script.ask.model.coefficients()).every((row) => row.estimate !== null);
    script.add(
      `model <- multinom(${await script.rFormula()}, data = data${weightsInR(script)},`,
      "    Hess = TRUE, reltol = 1e-16, maxit = 10000, MaxNWts = 10000, trace = FALSE)",
    );
    if (isRegular)
      script.say("vcov() and summary() understate the errors of badly scaled columns.");
    script.add(
      `covariance <- ${isRegular ? "solve(model$Hessian, tol = 0)" : "vcov(model)"}`,
      "estimates <- cbind(estimate = c(t(coef(model))), std_error = sqrt(diag(covariance)))",
      "print(estimates)",
      "print(c(deviance = deviance(model), AIC = AIC(model)))",
      "print(exp(coef(model)))",
      "print(table(observed = model.response(model.frame(model)), predicted = predict(model)))",
    );
  },

  async python(script) {
    if (script.fitting.weights) return script.cannotFit("weights in multinomial regression");
    const { terms, response } = await script.pythonFormula();
    const { levels } = (await script.ask.model.structure()).response;
    const values = levels.map((level) => levelIn(response, level));
    await saySeparation(script);
    script.needs("import patsy", "import statsmodels.api as sm");
    script.add(
      `levels = [${values.join(", ")}]`,
      `outcome = pd.Categorical(${response.code}, categories=levels).codes`,
      `X = patsy.dmatrix(${quoted(terms)}, data, return_type="dataframe")`,
      "model = sm.MNLogit(outcome, X).fit(maxiter=100, disp=False)",
      `print(model.summary(alpha=${alphaOf(script)}))`,
      'estimates = pd.DataFrame({"estimate": model.params.unstack(), "std_error": model.bse.unstack()})',
      "print(np.exp(model.params))",
      "print(model.pred_table())",
    );
  },

  predictions: {
    r: (script) => script.add('predictions <- predict(model, new_rows, type = "probs")'),
    python: (script) =>
      script.add(
        "new_X = np.asarray(patsy.dmatrix(X.design_info, new_rows))",
        "predictions = pd.DataFrame(model.predict(new_X), index=new_rows.index, columns=levels)",
      ),
  },
};
