// The comparison that README.md defines under "Tolerance".

const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
const isUndefined = (value) => value === null || Number.isNaN(value);
const isPValue = (key) => key === "pValue" || key.endsWith("PValue");
const limits = ["estimate", "confLow", "confHigh", "predLow", "predHigh"];

function scaleOf(key, expected, record) {
  if (limits.includes(key) && typeof record.stdError === "number") {
    return Math.max(Math.abs(expected), record.stdError);
  }
  if (key === "statistic") return Math.max(Math.abs(expected), 1);
  if (isPValue(key)) return 10 * expected * Math.max(1, -Math.log(expected));
  return Math.abs(expected);
}

function numberPasses(actual, expected, { key, record, arrayScale, tolerance }) {
  if (typeof actual !== "number") return false;
  if (/^pValue$|PValue$/.test(key) && expected < 1e-300) return actual < 1e-300;
  const scale = arrayScale ?? scaleOf(key, expected, record);
  return Math.abs(actual - expected) <= tolerance * (scale || 1);
}

/** One line for each place where `actual` is not `expected`. Only the expected keys count. */
export function differences(actual, expected, context, path = "") {
  const fault = () => [`${path}: got ${String(actual)}, expected ${JSON.stringify(expected)}`];
  if (expected === null) return isUndefined(actual) ? [] : fault();
  if (typeof expected === "number") return numberPasses(actual, expected, context) ? [] : fault();
  if (typeof expected !== "object") return actual === expected ? [] : fault();
  if (!Array.isArray(expected)) {
    if (typeof actual !== "object" || actual === null) return fault();
    return Object.entries(expected).flatMap(([key, value]) => {
      const inner = { tolerance: context.tolerance, key, record: expected };
      return differences(actual[key], value, inner, `${path}.${key}`);
    });
  }
  if (!isList(actual) || actual.length !== expected.length) return fault();
  const numbers = expected.flat(2).filter((value) => typeof value === "number");
  const inner = { arrayScale: Math.max(0, ...numbers.map(Math.abs)), ...context };
  return expected.flatMap((value, i) => differences(actual[i], value, inner, `${path}[${i}]`));
}
