// npm test: builds, lints, and runs the C++, API and browser tests.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, root, run, stop } from "./commands.js";
import { buildCore } from "./core.js";
import { installChromium } from "./setup.js";

run("node", ["scripts/build.js"]);
run("node", ["scripts/lint.js"]);
buildCore(["core-tests"]);

const doctest = attempt("node", ["build/core-tests.cjs", "--no-colors"], { capture: true });
console.log(doctest.output);
const [, cppPassed, cppFailed] =
  /test cases:.*?(\d+) passed.*?(\d+) failed/.exec(doctest.output) ??
  stop("The C++ tests did not finish.");

const report = join(root, "build/vitest.json");
rmSync(report, { force: true });
const vitest = attempt(
  "vitest",
  ["run", "--reporter=default", "--reporter=json", `--outputFile=${report}`],
  { env: { CHROMIUM: await installChromium() } },
);
/** @type {Record<`num${"Passed" | "Failed" | "Pending"}Tests`, number>} */
const counts = JSON.parse(readFileSync(report, "utf8"));

const succeeded = doctest.succeeded && vitest.succeeded;
const passed = Number(cppPassed) + counts.numPassedTests;
// A file that fails to load has no failing test, and still counts.
const failed = Math.max(Number(cppFailed) + counts.numFailedTests, succeeded ? 0 : 1);
const skipped = counts.numPendingTests > 0 ? `, ${counts.numPendingTests} skipped` : "";
console.log(`${passed} passed, ${failed} failed${skipped}`);
process.exit(succeeded ? 0 : 1);
