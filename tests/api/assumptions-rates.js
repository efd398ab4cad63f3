// Prints the tables of docs/assumptions.md: node tests/api/assumptions-rates.js
import * as simulation from "./assumptions-simulation.js";

const { allFine, anyViolated, flags, leadsWith, shareOf, simulate } = simulation;
const count = 500;
let seed = 900_000;
const percents = (outcomes, ...tests) =>
  tests.map((holds) => (100 * shareOf(outcomes, holds)).toFixed(1)).join(" / ");

console.log("Sound data, % all fine / % any violated, at n = 20, 100 and 2,000");
for (const design of Object.keys(simulation.designs)) {
  const cells = [];
  for (const n of [20, 100, 2000]) {
    cells.push(percents(await simulate({ design, n, count, seed: seed++ }), allFine, anyViolated));
  }
  console.log(`| ${design} | ${cells.join(" | ")} |`);
}

console.log(`\nn = 100, % flagged / % leading, on: ${simulation.spoilable.join("; ")}`);
for (const [violation, { check }] of Object.entries(simulation.violations)) {
  const cells = [];
  for (const design of simulation.spoilable) {
    const outcomes = await simulate({ design, violation, n: 100, count, seed: seed++ });
    cells.push(percents(outcomes, flags(check), leadsWith(check)));
  }
  console.log(`| ${violation} | ${cells.join(" | ")} |`);
}
