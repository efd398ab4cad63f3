// npm run bench [-- JOB…]: times the product beside its peers, which are installed on demand.
import { run } from "./commands.js";
import { buildCore } from "./core.js";
import { installPackages } from "./setup.js";

buildCore(["core"]);
run("vite", ["build", "--mode", "package", "--logLevel", "warn"]);
run("vite", ["build", "--logLevel", "warn"]);
installPackages("tests/bench");
run("node", ["--expose-gc", "tests/bench/run.js", ...process.argv.slice(2)]);
