// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Ends the script with one line.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's root, with npm's programs on the PATH.
 * @param {string} program
 * @param {string[]} parameters
 * @param {{ env?: NodeJS.ProcessEnv, path?: string[], capture?: boolean }} [options]
 */
export function attempt(program, parameters, { env, path = [], capture = false } = {}) {
  const PATH = [...path, join(root, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const { status, stdout } = spawnSync(program, parameters, {
    cwd: root,
    env: { ...process.env, ...env, PATH },
    stdio: ["ignore", capture ? "pipe" : "inherit", "inherit"],
    encoding: "utf8",
  });
  return { succeeded: status === 0, output: stdout ?? "" };
}

/**
 * As `attempt`, but a failure ends the script.
 * @param {Parameters<typeof attempt>} call
 */
export function run(...call) {
  if (!attempt(...call).succeeded) stop(`Failed: ${[call[0], ...call[1]].join(" ")}`);
}
