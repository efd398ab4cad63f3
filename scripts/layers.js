// Holds the rule that a folder uses only the folders before it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { root } from "./commands.js";

const layers = {
  cpp: "messages numeric table reading formula data models inference simulate diagnostics selection bindings",
  web: "read engine text examples document plots export views lessons app",
};

/**
 * The folders of `side` that a source file includes or imports.
 * @param {string} side
 * @param {string} file
 */
function foldersUsed(side, file) {
  const text = readFileSync(join(root, side, file), "utf8");
  if (side === "cpp") return Array.from(text.matchAll(/^#include "(\w+)\//gm), (match) => match[1]);
  return Array.from(text.matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g), ([, path = ""]) => {
    return relative(join(root, side), join(root, side, dirname(file), path)).split(sep)[0];
  });
}

/** One line for each use that goes the wrong way. */
export function layerFaults() {
  return Object.entries(layers).flatMap(([side, list]) => {
    const order = list.split(" ");
    const files = readdirSync(join(root, side), { recursive: true, encoding: "utf8" });
    return files
      .filter((file) => /\.(cpp|hpp|tsx?)$/.test(file) && file.includes(sep))
      .flatMap((file) => {
        const own = order.indexOf(file.split(sep)[0] ?? "");
        if (own < 0) return [`${side}/${file} is in a folder that scripts/layers.js does not list`];
        return foldersUsed(side, file)
          .filter((used) => order.indexOf(used ?? "") > own)
          .map((used) => `${side}/${file} may not use ${side}/${used}`);
      });
  });
}
