// Two C++ types of one name link without a warning, and then corrupt memory.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./commands.js";

/** One line for each type that a second header defines. */
export function typeNameFaults() {
  /** @type {Map<string, string>} */
  const homes = new Map();
  const definition = /^(?:struct |class |enum class |BOOST_DEFINE_ENUM_CLASS\()(\w+)(?: \{| :|,)/gm;
  return readdirSync(join(root, "cpp"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hpp"))
    .flatMap((file) => {
      const text = readFileSync(join(root, "cpp", file), "utf8");
      return Array.from(text.matchAll(definition)).flatMap(([, type]) => {
        const name = `${/^namespace (\S+)/m.exec(text)?.[1]}::${type}`;
        const home = homes.get(name) ?? file;
        homes.set(name, home);
        return home === file ? [] : [`${name} is defined in both cpp/${home} and cpp/${file}`];
      });
    });
}
