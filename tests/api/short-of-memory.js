// Run with a small limit on WebAssembly's memory. Prints what came of each job, as JSON.
import { fit, makeTable, readTable } from "regression-explorer";

const column = (rows, valueAt) => Float64Array.from({ length: rows }, (_, i) => valueAt(i));
const dataOf = (rows) => ({
  x: column(rows, Math.sin),
  y: column(rows, (i) => Math.sin(i) + Math.cos(i * i)),
  passed: column(rows, (i) => Number(Math.cos(i * i) > 0)),
});

const table = await makeTable(dataOf(4e5));

async function fitted(formula, options) {
  const model = await fit(table, formula, options);
  try {
    model.assumptions();
  } finally {
    model.dispose();
  }
}

const jobs = {
  text: () => readTable(`x,y\n${"1.5,2\n".repeat(1e6)}`),
  columns: () => makeTable(dataOf(1e6)),
  leastSquares: () => fitted("y ~ poly(x, 3)"),
  logistic: () => fitted("passed ~ x", { method: "logistic" }),
  quantile: () => fitted("y ~ x", { method: "quantile" }),
  arima: () => fitted("y ~ x", { method: "arima" }),
};

const outcomes = {};
for (const [name, job] of Object.entries(jobs)) {
  const kind = await job().then(
    () => "done",
    (error) => error.kind ?? String(error),
  );
  const { coefficients } = await fit({ x: [1, 2, 3], y: [2, 4, 7] }, "y ~ x");
  outcomes[name] = { kind, slope: coefficients[1].estimate };
}
console.log(JSON.stringify(outcomes));
