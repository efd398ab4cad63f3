// node scripts/firefox.js: takes the main journeys through the site in the machine's own Firefox.
import { findProgram, run, stop } from "./commands.js";
import { buildCore } from "./core.js";
import { installPackages } from "./setup.js";

const FIREFOX =
  process.env.FIREFOX ??
  findProgram(["firefox", "firefox-esr"]) ??
  stop("Firefox is needed: install it, or set FIREFOX to its path.");
buildCore(["core"]);
run("vite", ["build", "--logLevel", "warn"]);
installPackages("tests/firefox");
run("vitest", ["run", "--config", "tests/firefox/vitest.config.js"], { env: { FIREFOX } });
