// The peak memory of a whole process that fits typed arrays, with the caller's own arrays counted.
import { execFileSync } from "node:child_process";

const rows = 10_000_000;
const predictors = 10;
const moduleAt = (path) => JSON.stringify(new URL(path, import.meta.url));

const script = `
  const { normalColumns } = await import(${moduleAt("../data.js")});
  const { fit } = await import(${moduleAt("../product.js")});
  const columns = normalColumns(${rows}, ${predictors});
  const start = performance.now();
  const { summary } = await fit(columns, "y ~ .");
  const milliseconds = performance.now() - start;
  if (summary.n !== columns.y.length) throw new Error("Some rows were not fitted.");
  console.log(JSON.stringify({ milliseconds, bytes: 1024 * process.resourceUsage().maxRSS }));`;

const numberBytes = 8 * rows * (predictors + 1);

function sides() {
  let peak;
  function run() {
    const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script]);
    const { milliseconds, bytes } = JSON.parse(output);
    peak = bytes;
    return { milliseconds, note: `${(bytes / numberBytes).toFixed(2)} times its numbers` };
  }
  return [{ name: "product", runsOnce: true, run, memory: () => peak }];
}

export const races = [
  { title: "10 predictors", rows, target: { megabytes: (2.5 * numberBytes) / 1e6 }, sides },
];
