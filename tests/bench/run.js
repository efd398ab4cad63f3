// Runs the named files of jobs/, or all of them. Each exports a generator of races.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { startPeers } from "./r-peers.js";
import { report } from "./race.js";

const known = readdirSync(new URL("jobs", import.meta.url)).map((file) => basename(file, ".js"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!chosen.every((name) => known.includes(name))) {
  console.error(`The jobs are ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, Node ${process.version}. Median ms, and times the product's.`);
const peers = await startPeers();
try {
  for (const name of chosen) {
    console.log(`\n${name}`);
    const { races } = await import(`./jobs/${name}.js`);
    for await (const race of races(peers)) await report(race);
  }
} finally {
  for (const peer of peers) peer.close();
}
