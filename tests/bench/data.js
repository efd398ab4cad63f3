import { randomLcg, randomNormal } from "d3-random";

/** Normal predictors x1, x2, …, and y, their sum plus unit noise. The same on every run. */
export function normalColumns(rows, predictors) {
  const normal = randomNormal.source(randomLcg(0.5))();
  const draw = () => new Float64Array(rows).map(() => normal());
  const columns = { y: draw() };
  for (let k = 1; k <= predictors; k++) {
    const x = draw();
    for (let i = 0; i < rows; i++) columns.y[i] += x[i];
    columns[`x${k}`] = x;
  }
  return columns;
}

export const sizeText = (rows, columns) => `${rows.toLocaleString("en")} × ${columns}`;
