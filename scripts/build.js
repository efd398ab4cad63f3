// npm run build: the package in dist/package and the static site in dist/site.
// With arguments, it builds only those CMake targets.
import { run } from "./commands.js";
import { buildCore } from "./core.js";

const targets = process.argv.slice(2);
if (targets.length > 0) {
  buildCore(targets);
} else {
  buildCore(["core"]);
  run("vite", ["build", "--mode", "package", "--logLevel", "warn"]);
  run("tsc", ["--project", "web/engine/tsconfig.package.json"]);
  run("vite", ["build", "--logLevel", "warn"]);
}
