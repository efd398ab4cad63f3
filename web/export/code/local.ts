// Loess and kernel regression, with the amount of smoothing that was used.

import { ascending } from "../../document/ranges";
import { addIntervals } from "./linear-predictions";
import type { PythonFormula } from "./python-model";
import type { MethodWriter, Predicted, Script } from "./script";

export async function amountOf(script: Script, option: "span" | "bandwidth" | "lambda") {
  if (typeof script.fitting[option] !== "number")
    script.say(`Cross-validation chose the ${option}.`);
  return (await script.ask.model.summary())[option];
}

/** A formula as least squares would code it, on the model's rows. */
export async function linearInPython(script: Script, formula: string): Promise<PythonFormula> {
  const { document } = script;
  const excluded = [...document.excluded, ...(await script.ask.model.droppedRows())];
  script.document = { ...document, formula, fitting: {}, excluded: ascending(excluded) };
  const coded = await script.pythonFormula();
  script.document = document;
  script.needs("import statsmodels.formula.api as smf");
  return coded;
}

/** `weights` gives each row's weight from its `distance`. Row i of L gives the fit at x[i]. */
async function localInPython(script: Script, degree: number, weights: string[]): Promise<void> {
  script.add(
    `problem = smf.ols(${(await linearInPython(script, script.document.formula)).text}, data)`,
    "x, y = problem.exog[:, 1], problem.endog",
    "",
    "def smoother_row(at):",
    "    distance = np.abs(x - at)",
    ...weights.map((line) => `    ${line}`),
    `    powers = np.vander((x - at) / reach, ${degree + 1}, increasing=True)`,
    "    return np.linalg.pinv(np.sqrt(weights)[:, None] * powers)[0] * np.sqrt(weights)",
    "",
    "model = lambda at: smoother_row(at) @ y",
    "fitted_values = np.array([model(at) for at in x])",
    "own, squares = np.sum([(L[i], L @ L) for i, L in enumerate(map(smoother_row, x))], axis=0)",
    "sigma = np.sqrt(np.sum((y - fitted_values) ** 2) / (len(x) - 2 * own + squares))",
    'print("effective df", own, "sigma", sigma)',
  );
}

async function localPredictions(script: Script, predicted: Predicted): Promise<void> {
  script.needs("import patsy");
  script.add(
    "places = np.asarray(patsy.dmatrix(problem.data.design_info, new_rows))[:, 1]",
    "L = np.array([smoother_row(at) for at in places])",
    "centre, error = L @ y, sigma * np.linalg.norm(L, axis=1)",
  );
  await addIntervals(script, predicted, "sigma");
}

const loess: MethodWriter = {
  applies: ({ fitting }) => fitting.method === "loess",

  predictions: {
    async r(script, predicted) {
      script.add(
        "local <- predict(model, new_rows, se = TRUE)",
        "centre <- local$fit",
        "error <- local$se.fit",
      );
      await addIntervals(script, predicted, "model$s");
    },
    python: localPredictions,
  },

  async r(script) {
    const span = await amountOf(script, "span");
    const isLarge = (await script.ask.model.summary()).n > 1000;
    if (isLarge) script.say('statistics = "exact" would need an n by n matrix.');
    script.add(
      `model <- loess(${await script.rFormula()}, data = data, span = ${span}, degree = ${script.fitting.degree ?? 2},`,
      `    surface = "direct", statistics = "${isLarge ? "approximate" : "exact"}")`,
      "print(summary(model))",
      "fitted_values <- fitted(model)",
    );
  },

  async python(script) {
    script.add(`span = ${await amountOf(script, "span")}`);
    await localInPython(script, script.fitting.degree ?? 2, [
      "reach = np.sort(distance)[min(len(x), int(len(x) * span + 1e-5)) - 1] * max(span, 1) ** 0.5",
      "weights = np.clip(1 - (distance / reach) ** 3, 0, 1) ** 3",
    ]);
  },
};

const kernel: MethodWriter = {
  applies: ({ fitting }) => fitting.method === "kernel",

  predictions: {
    async r(script, predicted) {
      script.add(
        "L <- vapply(model.frame(delete.response(terms(frame)), new_rows)[[1]], smoother_row, x)",
        "centre <- drop(y %*% L)",
        "error <- sigma * sqrt(colSums(L^2))",
      );
      await addIntervals(script, predicted, "sigma");
    },
    python: localPredictions,
  },

  async r(script) {
    script.add(
      `bandwidth <- ${await amountOf(script, "bandwidth")}`,
      `frame <- model.frame(${await script.rFormula()}, data = data)`,
      "y <- as.numeric(frame[[1]])",
      "x <- as.numeric(frame[[2]])",
      "smoother_row <- function(at) {",
      "  u <- (x - at) / bandwidth",
      "  w <- exp((min(u^2) - u^2) / 2)",
      "  w <- w / sum(w)",
      script.fitting.degree === 0
        ? "  w"
        : "  w * (1 - sum(w * u) * (u - sum(w * u)) / sum(w * (u - sum(w * u))^2))",
      "}",
      "model <- function(at) sum(smoother_row(at) * y)",
      "fitted_values <- vapply(x, model, 0)",
      "sums <- rowSums(sapply(seq_along(x), function(i) with(list(L = smoother_row(x[i])), c(L[i], sum(L^2)))))",
      "sigma <- sqrt(sum((y - fitted_values)^2) / (length(x) - 2 * sums[1] + sums[2]))",
      "print(c(effective_df = sums[1], sigma = sigma))",
    );
  },

  async python(script) {
    script.add(`reach = ${await amountOf(script, "bandwidth")}`);
    await localInPython(script, script.fitting.degree ?? 1, [
      "weights = np.exp(-((distance / reach) ** 2) / 2)",
    ]);
  },
};

export const localWriters = [loess, kernel];
