// npm run lint: formatting, linters, layers, dead code and types.
import { run, stop } from "./commands.js";
import { buildCore } from "./core.js";
import { layerFaults } from "./layers.js";
import { installEnvironment } from "./setup.js";
import { typeNameFaults } from "./type-names.js";

buildCore(["core"]);
installEnvironment("lint");
const faults = [...layerFaults(), ...typeNameFaults()];
if (faults.length > 0) stop(faults.join("\n"));
run("biome", ["ci", "--error-on-warnings"]);
run("knip", ["--no-progress"]);
run("tsc", []);
run("tsc", ["--project", "scripts"]);
buildCore(["check-format", "tidy"]);
