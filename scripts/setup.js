// Installs what is missing. Each step is skipped while its recipe is unchanged.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, findProgram, root, run, stop } from "./commands.js";

/**
 * Runs `install` unless `folder` was last installed from the same `recipe` file.
 * @param {string} folder
 * @param {string} recipe
 * @param {() => void} install
 */
function installOnce(folder, recipe, install) {
  const wanted = readFileSync(join(root, recipe), "utf8");
  const stamp = join(root, folder, ".installed-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  install();
  writeFileSync(stamp, wanted);
}

/**
 * Installs the npm packages of the project, or of one of its folders.
 * @param {string} [folder]
 */
export function installPackages(folder = ".") {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Node 20.19 or later is needed, and this is ${process.version}: see https://nodejs.org.`);
  }
  installOnce(join(folder, "node_modules"), join(folder, "package-lock.json"), () => {
    console.log("Installing npm packages…");
    // Without scripts, or `prepare` would start this again. An outer npm passes its own flags down.
    const flags = ["--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"];
    run("npm", ["ci", ...flags, "--prefix", folder]);
  });
}

/**
 * Creates a conda environment from its file in scripts/environments, and returns its folder.
 * @param {"build" | "lint"} name
 */
export function installEnvironment(name) {
  const folder = join(root, ".toolchain", name);
  const recipe = `scripts/environments/${name}.yml`;
  installOnce(`.toolchain/${name}`, recipe, () => {
    const conda =
      findProgram(["micromamba", "mamba", "conda"]) ??
      stop("micromamba, mamba or conda must be on the PATH: see https://mamba.readthedocs.io.");
    console.log(`Installing the C++ ${name} tools into .toolchain/${name}…`);
    rmSync(folder, { recursive: true, force: true });
    run(conda, ["env", "create", "--yes", "--quiet", "--prefix", folder, "--file", recipe]);
  });
  return folder;
}

/** The path of Chromium, which is installed first if it is missing. */
export async function installChromium() {
  const { chromium } = await import("playwright-core");
  // The shell has no windows or toolbars to draw, which halves the time of the tests.
  const shell = "chromium-headless-shell";
  const find = () =>
    process.env.CHROMIUM ??
    findProgram([shell, "chromium", "chromium-browser", "google-chrome"]) ??
    [chromium.executablePath()].find(existsSync);
  const hasApt = process.getuid?.() === 0 && findProgram(["apt-get"]);
  if (hasApt && !process.env.CHROMIUM && !findProgram([shell])) {
    console.log("Installing Chromium…");
    attempt("apt-get", ["update", "-qq"]);
    attempt("apt-get", ["install", "-qq", "--yes", shell]);
  }
  if (!find()) attempt("playwright-core", ["install", "chromium"]);
  return find() ?? stop("Chromium is needed: install it, or set CHROMIUM to its path.");
}
