// Files of data that nothing was tuned to. Each is kept in build/ until its recipe changes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";

const recipe = createHash("sha1").update(String(sales)).digest("hex").slice(0, 8);
const folder = join(import.meta.dirname, `../../../build/bench-${recipe}`);

export function fileOf(name, content) {
  const path = join(folder, name);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, content());
  return path;
}

const regions = ["north", "south", "east", "west", "centre"];
const rounded = (value) => Math.round(value * 1e4) / 1e4;

/** Sales in shops: skewed, nearly collinear and incomplete columns, categories and timestamps. */
export function* sales(count) {
  const uniform = randomLcg(0.25);
  const [normal, poisson] = [randomNormal.source(uniform)(), randomPoisson.source(uniform)];
  let error = 0;
  for (let row = 0; row < count; row++) {
    const [x1, x2, x3] = [normal(), Math.exp(normal() / 2), 100 * uniform()];
    const region = Math.floor(regions.length * uniform() ** 2);
    error = 0.4 * error + normal() * (uniform() < 0.02 ? 4 : 1);
    yield {
      y: rounded(20 + 2 * x1 + x2 + Math.sin(x3 / 15) + region / 2 + error),
      x1: rounded(x1),
      x2: rounded(x2),
      x3: rounded(x3),
      twin: rounded(x1 + normal() / 100),
      gappy: uniform() < 0.05 ? null : rounded(normal()),
      region: regions[region],
      shop: `shop ${Math.floor(Math.min(300, count / 10) * uniform())}`,
      time: new Date(1.6e12 + 60_000 * row).toISOString().slice(0, 19),
      sold: uniform() < 1 / (1 + Math.exp(-x1)) ? "yes" : "no",
      visits: poisson(Math.exp(1 + x1 / 3))(),
      east: rounded(1000 * uniform()),
      north: rounded(1000 * uniform()),
    };
  }
}

export function delimited(records, separator) {
  const lines = [];
  for (const record of records) {
    if (lines.length === 0) lines.push(Object.keys(record).join(separator));
    lines.push(Object.values(record).join(separator));
  }
  return `${lines.join("\n")}\n`;
}

export const salesFile = (count) =>
  fileOf(`sales-${count}.csv`, () => delimited(sales(count), ","));
