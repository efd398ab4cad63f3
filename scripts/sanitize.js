// node scripts/sanitize.js [FILTER...]: builds the module with AddressSanitizer, UndefinedBehavior-
// Sanitizer and the libraries' own assertions in build/sanitized, and runs on it the C++ tests and
// the tests of the package: those that the filters name, or tests/api and tests/reference.
import { run } from "./commands.js";
import { buildCore } from "./core.js";

const folder = "build/sanitized";
const filters = process.argv.length > 2 ? process.argv.slice(2) : ["tests/api", "tests/reference"];

buildCore(["core", "core-tests"], { folder, settings: ["-DSANITIZE=ON", "-DLINK_LEVEL=-O1"] });
run("node", [`${folder}/core-tests.cjs`]);
run("vite", ["build", "--mode", "sanitized", "--logLevel", "warn"]);
run("vitest", ["run", "--mode", "sanitized", ...filters]);
