// What the corpus checks and the product does not offer yet. These count as skipped. Anything
// that is not listed here must pass.

const options = {
  method: (value) => value !== "ols",
  covariance: (value) => value === "cluster" || value === "neweyWest",
  coordinates: () => true,
};

const keys = new Set(
  `compare hypothesis marginalMeans tukey intervals ellipse bestSubsets stepwise
  moran spatialTests normalDensity normalMarginal normalConditional normalLinear`.split(/\s+/),
);

export const isUnbuiltModel = (reference) =>
  reference.formula?.startsWith("cbind(") ||
  Object.entries(reference.options).some(([name, value]) => options[name]?.(value));

export const isUnbuiltKey = (key, input) => keys.has(key) || input?.adjust !== undefined;
