// webR, and native R if Rscript is on the PATH. Each has `evaluate`, from R code to numbers, and
// `write`, which puts bytes in a file that R can read and gives its path.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebR } from "webr";
import { findProgram } from "../../scripts/commands.js";

async function startWebR() {
  const webR = new WebR();
  await webR.init();
  return {
    name: "webR",
    evaluate: (code) => webR.evalRRaw(code, "number[]"),
    write: (bytes) => webR.FS.writeFile("/tmp/column", bytes).then(() => "/tmp/column"),
    close: () => webR.close(),
  };
}

function startNativeR(program) {
  const loop = `input <- file("stdin", "r"); while (length(line <- readLines(input, 1))) {
    cat(sprintf("%.17g", eval(str2lang(line))), "\\n"); flush(stdout()) }`;
  const child = spawn(program, ["-e", loop], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  return {
    name: "native R",
    async evaluate(code) {
      child.stdin.write(`${code.replaceAll("\n", " ")}\n`);
      return (await lines.next()).value.trim().split(" ").map(Number);
    },
    write(bytes) {
      writeFileSync(join(folder, "column"), bytes);
      return join(folder, "column");
    },
    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function startPeers() {
  const native = findProgram(["Rscript"]);
  return [await startWebR(), ...(native ? [startNativeR(native)] : [])];
}

/** Makes the columns, each a Float64Array or an array of text, into the peer's data frame `d`. */
async function load(peer, columns) {
  await peer.evaluate("{ d <- list(); 0 }");
  for (const [name, values] of Object.entries(columns)) {
    const isNumeric = values instanceof Float64Array;
    const bytes = isNumeric ? new Uint8Array(values.buffer) : Buffer.from(`${values.join("\n")}\n`);
    const path = JSON.stringify(await peer.write(bytes));
    const read = isNumeric
      ? `readBin(${path}, "double", ${values.length})`
      : `factor(readLines(${path}))`;
    await peer.evaluate(`{ d$${name} <- ${read}; 0 }`);
  }
  await peer.evaluate("{ d <- as.data.frame(d); library(splines); 0 }");
}

/** A side for each peer, which times `code` on the data frame `d` by R's own clock. */
export async function rSides(peers, columns, code) {
  for (const peer of peers) await load(peer, columns);
  return peers.map(({ name, evaluate }) => ({
    name,
    async run(times) {
      const [seconds, ...answer] = await evaluate(`{
        work <- function() { ${code} };
        taken <- system.time(for (i in seq_len(${times})) answer <- work());
        unname(c(taken[["elapsed"]], answer)) }`);
      return { milliseconds: 1000 * seconds, answer };
    },
  }));
}
