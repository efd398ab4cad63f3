// Seeded data, the same on every run.
import { randomLcg, randomNormal } from "d3-random";

/** Makers of columns, which draw from one stream. */
export function drawsOf(rows, seed = 0.5) {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const column = (valueAt) => {
    const values = new Float64Array(rows);
    for (let i = 0; i < rows; i++) values[i] = valueAt(i, { random, normal });
    return values;
  };
  return {
    /** Any column, from its row and the stream's `random` and `normal`. */
    column,
    normal: () => column(() => normal()),
    uniform: () => column(random),
    /** Student's t with 3 degrees of freedom. */
    heavy: () => column(() => (normal() * Math.sqrt(3)) / Math.hypot(normal(), normal(), normal())),
    weights: () => column(() => Math.exp(normal())),
    /** Seconds since 1970, rising unevenly by about a minute. */
    timestamps: () => column((i) => 1.7e9 + 60 * i + Math.floor(50 * random())),
    nearly: (values, noise) => column((i) => values[i] + noise * normal()),
    withGaps: (values, share) => column((i) => (random() < share ? Number.NaN : values[i])),
    /** Text of uneven frequencies, which sorts alike in every locale. */
    category(levels) {
      const names = Array.from({ length: levels }, (_, k) => `g${String(k).padStart(4, "0")}`);
      return Array.from({ length: rows }, () => names[Math.floor(levels * random() ** 1.5)]);
    },
  };
}

/** Normal predictors x1, x2, …, and y, their sum plus unit noise. */
export function normalColumns(rows, predictors) {
  const draws = drawsOf(rows);
  const columns = { y: draws.normal() };
  for (let k = 1; k <= predictors; k++) {
    const x = draws.normal();
    for (let i = 0; i < rows; i++) columns.y[i] += x[i];
    columns[`x${k}`] = x;
  }
  return columns;
}

/**
 * A table as people have them: x1 is normal, x2 skewed, x3 far from zero, `twin` nearly x1, and
 * `gappy` lacks 5% of its values. `group` has 5 levels, and `site` up to 300. y has heavy tails.
 */
export function mixedColumns(rows) {
  const draws = drawsOf(rows, 0.25);
  const [x1, x2, x4, noise] = [draws.normal(), draws.weights(), draws.normal(), draws.heavy()];
  const x3 = draws.uniform().map((u) => 1950 + 70 * u);
  const group = draws.category(5);
  const site = draws.category(Math.min(300, Math.ceil(rows / 30)));
  const effect = (level) => Math.sin(Number(level.slice(1)));
  const mean = (i) => x1[i] + 0.3 * x2[i] + 0.02 * (x3[i] - 1985) + 0.5 * x4[i];
  return {
    y: draws.column((i) => mean(i) + effect(group[i]) + 0.3 * effect(site[i]) + noise[i]),
    ...{ x1, x2, x3, group, site },
    twin: draws.nearly(x1, 1e-3),
    gappy: draws.withGaps(x4, 0.05),
    time: draws.timestamps(),
    w: draws.weights(),
  };
}
