// webR, and native R if Rscript is on the PATH. Each starts when a race first needs it, and has
// `evaluate`, from R code to text, and `write`, which puts bytes in a file and gives its path.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram } from "../../scripts/commands.js";
import { Absence, now } from "./race.js";

/** A peer is stopped after this long, which then stands as a bound on its time. */
const mostMilliseconds = 30_000;

async function startWebR() {
  const { WebR } = await import("webr");
  const webR = new WebR();
  await webR.init();
  return {
    evaluate: (code) => webR.evalRString(code),
    write: (bytes) => webR.FS.writeFile("/tmp/column", bytes).then(() => "/tmp/column"),
    close: () => webR.close(),
  };
}

function startNativeR() {
  const program = findProgram(["Rscript"]);
  if (!program) throw new Absence("not installed");
  const loop = `.input <- file("stdin", "r"); while (length(line <- readLines(.input, 1))) {
    cat("\\nanswer:", eval(str2lang(line)), "\\n", sep = ""); flush(stdout()) }`;
  const child = spawn(program, ["-e", loop], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  return {
    async evaluate(code) {
      child.stdin.write(`${code}\n`);
      for (;;) {
        const { value, done } = await lines.next();
        if (done) throw new Absence("it crashed");
        if (value.startsWith("answer:")) return value.slice("answer:".length);
      }
    },
    write(bytes) {
      writeFileSync(join(folder, "column"), bytes);
      return join(folder, "column");
    },
    close() {
      child.kill();
      rmSync(folder, { recursive: true });
    },
  };
}

const starters = { webR: startWebR, "native R": startNativeR };
const running = new Map();

function closePeer(engine) {
  running.get(engine).close();
  running.delete(engine);
}

export const closePeers = () => [...running.keys()].forEach(closePeer);

/** The numbers that some R code gives. */
async function evaluate(engine, code) {
  const guarded = `tryCatch(
    paste(sprintf("%.17g", as.numeric(suppressWarnings(suppressMessages(
      eval(parse(text = ${JSON.stringify(code)}), globalenv()))))), collapse = " "),
    error = function(e) paste0("!", gsub("[[:space:]]+", " ", conditionMessage(e))))`;
  let timer;
  const stopped = new Promise((_, reject) => {
    timer = setTimeout(reject, mostMilliseconds, new Absence("stopped", mostMilliseconds));
  });
  const text = await Promise.race([
    running.get(engine).evaluate(guarded.replaceAll("\n", " ")),
    stopped,
  ])
    .catch((error) => {
      closePeer(engine);
      throw error instanceof Absence ? error : new Absence("it crashed");
    })
    .finally(() => clearTimeout(timer));
  if (/^!.*(allocate|memory)/.test(text)) throw new Absence("out of memory");
  if (text.startsWith("!")) throw new Error(`${engine}: ${text.slice(1)}`);
  return text.split(" ").flatMap((word) => (word ? Number(word.replace("Inf", "Infinity")) : []));
}

/** Makes the columns, each a Float64Array or an array of text, into the data frame `d`. */
async function load(engine, columns) {
  const peer = running.get(engine);
  if (peer.columns === columns) return;
  await evaluate(engine, "rm(list = ls()); library(splines); d <- list(); 0");
  for (const [name, values] of Object.entries(columns)) {
    const isNumeric = values instanceof Float64Array;
    const bytes = isNumeric ? new Uint8Array(values.buffer) : Buffer.from(`${values.join("\n")}\n`);
    const path = JSON.stringify(await peer.write(bytes));
    const read = isNumeric
      ? `readBin(${path}, "double", ${values.length})`
      : `factor(readLines(${path}), exclude = "")`;
    await evaluate(engine, `d$${name} <- ${read}; 0`);
  }
  await evaluate(engine, "d <- as.data.frame(d); 0");
  peer.columns = columns;
}

/**
 * A side for each R, which times `code` on the data frame `d`. `packages` are attached and `setup`
 * is run beforehand. `label` tells apart two sides in one R, which share their columns.
 */
export function rSides(columns, code, { engines = Object.keys(starters), label, ...rest } = {}) {
  const nameIn = (engine) => (label ? `${engine} ${label}` : engine);
  return engines.map((engine) => ({ name: nameIn(engine), engine, columns, code, ...rest }));
}

/** Makes one of `rSides` runnable. R is timed by its own clock. */
export function rRunner({ name, engine, columns, code, setup = "", packages = [] }, { cpu }) {
  const work = `\`work of ${name}\``;
  async function prepare() {
    if (!running.has(engine)) running.set(engine, await starters[engine]());
    for (const wanted of packages) {
      const [isThere] = await evaluate(engine, `require(${wanted}, quietly = TRUE)`);
      if (!isThere) throw new Absence(`no ${wanted}`);
    }
    await load(engine, columns);
    await evaluate(engine, `${work} <- local({ ${setup}\n function() { ${code} } }); 0`);
  }
  let preparedPeer;
  async function run(times) {
    if (!preparedPeer || preparedPeer !== running.get(engine)) {
      // Time spent on the setup is no bound on the work.
      await prepare().catch((error) => {
        throw Object.assign(error, { atLeast: undefined });
      });
      preparedPeer = running.get(engine);
    }
    const clock = cpu ? "sum(proc.time()[1:2])" : "as.numeric(Sys.time())";
    const start = now({ cpu });
    const [seconds, ...answer] = await evaluate(
      engine,
      `.start <- ${clock}; .answer <- lapply(seq_len(${times}), function(i) ${work}())[[${times}]];
      c(${clock} - .start, .answer)`,
    );
    // webR has no clock of processor time, but it works in this process.
    const isOwn = cpu && engine === "webR";
    return { milliseconds: isOwn ? now({ cpu }) - start : 1000 * seconds, answer };
  }
  return { name, run };
}
