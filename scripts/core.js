// Builds the C++ side with CMake, in build/.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./commands.js";
import { installEnvironment, installPackages } from "./setup.js";

/**
 * Brings these targets of CMakeLists.txt up to date. `settings` are CMake's, for a new folder.
 * @param {string[]} targets
 * @param {{ folder?: string, settings?: string[] }} [variant]
 */
export function buildCore(targets, { folder = "build", settings = [] } = {}) {
  const environment = installEnvironment("build");
  installPackages();
  const tools = {
    path: [join(environment, "bin")],
    // Conda's Emscripten comes with a Binaryen that is too old for it.
    env: { EM_BINARYEN_ROOT: join(root, "node_modules/binaryen") },
  };
  if (!existsSync(join(root, folder, "build.ninja"))) {
    console.log("The first build also compiles Emscripten's libraries, which takes a few minutes.");
    run("emcmake", ["cmake", "-S", ".", "-B", folder, "-G", "Ninja", ...settings], tools);
  }
  const jobs = `-j${availableParallelism()}`;
  run("ninja", ["-C", folder, jobs, "-k0", ...targets], tools);
}
