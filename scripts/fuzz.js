// node scripts/fuzz.js TARGET SECONDS: runs tests/fuzz/TARGET.cpp natively under libFuzzer, with
// AddressSanitizer and UndefinedBehaviorSanitizer. It starts from the files in
// tests/fuzz/TARGET-seeds and tests/inputs, and keeps its corpus and findings in build/fuzz.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run, stop } from "./commands.js";
import { installEnvironment } from "./setup.js";

const [target = "", seconds = ""] = process.argv.slice(2);
const harness = `tests/fuzz/${target}.cpp`;
if (!existsSync(join(root, harness)) || !/^[1-9]\d*$/.test(seconds)) {
  stop("Usage: node scripts/fuzz.js TARGET SECONDS, where tests/fuzz/TARGET.cpp exists.");
}

/** The harness, and every source in the folders of cpp/ that it reaches through its includes. */
function sourcesNeeded() {
  const files = new Set([harness]);
  for (const file of files) {
    const text = readFileSync(join(root, file), "utf8");
    for (const [, folder] of text.matchAll(/^#include "(\w+)\//gm)) {
      const names = readdirSync(join(root, `cpp/${folder}`), { recursive: true, encoding: "utf8" });
      for (const name of names) if (name.endsWith("pp")) files.add(`cpp/${folder}/${name}`);
    }
  }
  return [...files].filter((file) => file.endsWith(".cpp"));
}

const sanitize = "-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all";
const include = ".toolchain/build/include";
const folder = "build/fuzz";
const program = `${folder}/${target}`;
const corpus = `${program}-corpus`;
const sources = sourcesNeeded();
const objectOf = (/** @type {string} */ source) => `${folder}/${source}.o`;

const tools = { path: [join(installEnvironment("build"), "bin")] };
mkdirSync(join(root, corpus), { recursive: true });
writeFileSync(
  join(root, `${program}.ninja`),
  `builddir = ${folder}
rule compile
  command = clang++ -std=c++23 -O1 -gline-tables-only ${sanitize} -D_GLIBCXX_ASSERTIONS $
    -DBOOST_MATH_STANDALONE -Icpp -isystem ${include}/eigen3 -idirafter ${include} $
    -MD -MF $out.d -c $in -o $out
  depfile = $out.d
  description = Compiling $in
rule link
  command = clang++ ${sanitize} $in -o $out
  description = Linking $out
${sources.map((source) => `build ${objectOf(source)}: compile ${source}`).join("\n")}
build ${program}: link ${sources.map(objectOf).join(" ")}
`,
);
run("ninja", ["-f", `${program}.ninja`, `-j${availableParallelism()}`, "-k0"], tools);

const seeds = [`tests/fuzz/${target}-seeds`, "tests/inputs"].filter((path) =>
  existsSync(join(root, path)),
);
const limits = [`-max_total_time=${seconds}`, "-max_len=4096", "-timeout=10"];
run(join(root, program), [...limits, `-artifact_prefix=${program}-`, corpus, ...seeds], tools);
