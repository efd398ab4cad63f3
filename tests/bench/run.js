// Runs the named files of jobs/, or all of them. docs/performance.md has the options.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { memoryUse } from "./product.js";
import { closePeers, rRunner } from "./r-peers.js";
import { measure } from "./race.js";
import { lineOf, ranking } from "./report.js";
import { startThread } from "./thread.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", multiple: true },
    title: { type: "string", default: "" },
    without: { type: "string", multiple: true, default: [] },
    alone: { type: "boolean" },
    cpu: { type: "boolean" },
  },
});
const known = readdirSync(new URL("jobs", import.meta.url)).map((file) => basename(file, ".js"));
const chosen = positionals.length > 0 ? positionals : known;
if (!chosen.every((name) => known.includes(name))) {
  console.error(`The jobs are ${known.join(", ")}.`);
  process.exit(1);
}

const isWanted = ({ title, rows }) =>
  new RegExp(options.title).test(title) && (options.rows?.map(Number).includes(rows) ?? true);
const takesPart = ({ name }, place) =>
  place === 0 || !(options.alone || options.without.some((start) => name.startsWith(start)));

async function outcomeOf(race, index, thread) {
  try {
    const runners = (await thread.ask("prepare", index))
      .map((side, k) =>
        side.engine
          ? rRunner(side, options)
          : { ...side, run: (times) => thread.ask("run", k, times) },
      )
      .filter(takesPart);
    return { ...(await measure(runners, race.tolerance)), bytes: await thread.ask("memory") };
  } catch (error) {
    return { failure: error.message };
  }
}

async function* resultsOf(job) {
  const { races, sharesThread } = await import(`./jobs/${job}.js`);
  let thread;
  for (const [index, race] of races.entries()) {
    if (!isWanted(race)) continue;
    if (!sharesThread) await thread?.close();
    if (!sharesThread || !thread) thread = startThread({ job, cpu: options.cpu });
    const { sides, ...facts } = race;
    yield { job, ...facts, ...(await outcomeOf(race, index, thread)) };
  }
  await thread?.close();
}

setFlagsFromString("--expose-gc");
// While one instance lives, V8 shares its optimised code with those of the threads.
await memoryUse();
const machine = `${cpus()[0].model}, Node ${process.version}`;
console.log(`${machine}. Median ms, times the product's, and its peak memory.`);
const results = [];
try {
  for (const job of chosen) {
    console.log(`\n${job}`);
    for await (const result of resultsOf(job)) {
      console.log(lineOf(result));
      results.push(result);
    }
  }
} finally {
  closePeers();
}
console.log(ranking(results));
const folder = new URL("../../build/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("bench.json", folder), JSON.stringify({ machine, results }, null, 1));
process.exitCode = results.some(({ failure }) => failure) ? 1 : 0;
