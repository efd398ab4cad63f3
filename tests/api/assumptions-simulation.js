// Seeded data that meets the assumptions or breaks one of them, and the verdicts that it gets.
import { fit } from "regression-explorer";

/** Uniform and normal numbers from a 32-bit counter, scrambled by multiplying and shifting. */
export function generator(seed) {
  let state = Math.imul(seed, 0x2545f491);
  function uniform() {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  }
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

export const column = (n, value) => Float64Array.from({ length: n }, (_, i) => value(i));

/** Each gives its predictors and the right-hand side of its formula. `x` is always among them. */
export const designs = {
  "one uniform predictor": (n, { uniform }) => [{ x: column(n, uniform) }, "x"],
  "one normal predictor": (n, { normal }) => [{ x: column(n, normal) }, "x"],
  "three correlated predictors": (n, { uniform, normal }) => {
    const x = column(n, uniform);
    const [u, v] = [0, 1].map(() => x.map((value) => 2 * value + normal()));
    return [{ x, u, v }, "x + u + v"];
  },
  "a trend in time": (n) => [{ x: column(n, (i) => i / n) }, "x"],
  "a slope and three groups": (n, { uniform }) => {
    const group = Array.from({ length: n }, (_, i) => "abc"[i % 3]);
    return [{ x: column(n, uniform), group }, "x + group"];
  },
  "one skewed predictor": (n, { normal }) => [{ x: column(n, () => Math.exp(normal())) }, "x"],
  "a quadratic": (n, { uniform }) => [{ x: column(n, () => 2 + uniform()) }, "x + I(x^2)"],
  "an interaction": (n, { uniform, normal }) => [
    { x: column(n, uniform), u: column(n, () => 5 + normal()) },
    "x * u",
  ],
  "four groups": (n) => [{ x: column(n, (i) => i % 4) }, "factor(x)"],
  "six predictors": (n, { normal }) => [
    Object.fromEntries([..."xabcde"].map((name) => [name, column(n, normal)])),
    "x + a + b + c + d + e",
  ],
};

/** From 0 at the least value to 1 at the greatest. */
function shares(x) {
  const [least, greatest] = [Math.min(...x), Math.max(...x)];
  return x.map((value) => (value - least) / (greatest - least));
}

/** Each changes the errors, which are standard normal, or the predictors. */
export const violations = {
  "a bend": {
    check: "linearity",
    spoil({ errors, data }) {
      for (const [i, share] of shares(data.x).entries()) errors[i] += 3 * (2 * share - 1) ** 2;
    },
  },
  "a standard deviation that grows fivefold": {
    check: "equalVariance",
    spoil({ errors, data }) {
      for (const [i, share] of shares(data.x).entries()) errors[i] *= 1 + 4 * share;
    },
  },
  "lognormal errors": {
    check: "normality",
    spoil: ({ errors }) => errors.set(errors.map(Math.exp)),
  },
  "AR(1) errors of 0.7": {
    check: "independence",
    spoil({ errors }) {
      for (let i = 1; i < errors.length; i++) errors[i] += 0.7 * errors[i - 1];
    },
  },
  "a far outlier with high leverage": {
    check: "influence",
    spoil({ errors, data }) {
      data.x[7] = 1.5 * Math.max(...data.x) - 0.5 * Math.min(...data.x);
      errors[7] = -8;
    },
  },
  "predictors correlated 0.99": {
    check: "collinearity",
    spoil(sample, { normal }) {
      const { x } = sample.data;
      const mean = x.reduce((a, b) => a + b) / x.length;
      const sd = Math.sqrt(x.reduce((sum, value) => sum + (value - mean) ** 2, 0) / x.length);
      sample.data.twin = x.map((value) => 0.99 * value + Math.sqrt(1 - 0.99 ** 2) * sd * normal());
      sample.terms += " + twin";
    },
  },
};

/** The designs that the violations are tried on. */
export const spoilable = Object.keys(designs).slice(0, 5);

/** The assumptions of `count` simulated models, each with its time order given. */
export async function simulate({ design, violation, n, count, seed }) {
  const random = generator(seed);
  const outcomes = [];
  for (let round = 0; round < count; round++) {
    const [data, terms] = designs[design](n, random);
    const sample = { data, terms, errors: column(n, random.normal) };
    violations[violation]?.spoil(sample, random);
    const y = sample.errors.map((error, i) => 1 + 2 * data.x[i] + error);
    const model = await fit({ ...data, y, when: column(n, (i) => i) }, `y ~ ${sample.terms}`);
    outcomes.push(model.assumptions({ time: "when" }));
    model.dispose();
  }
  return outcomes;
}

export const shareOf = (outcomes, holds) => outcomes.filter(holds).length / outcomes.length;
export const allFine = (checks) => checks.every(({ verdict }) => verdict === "fine");
export const anyViolated = (checks) => checks.some(({ verdict }) => verdict === "violated");
export const flags = (name) => (checks) =>
  checks.some(({ check, verdict }) => check === name && /doubtful|violated/.test(verdict));
export const leadsWith = (name) => (checks) => checks.find(({ leads }) => leads)?.check === name;
