import { readdirSync, readFileSync } from "node:fs";

const files = readdirSync("docs").filter((name) => name.endsWith(".md"));

/** The text of the README and of each page of the docs, by its path. */
export const pages = new Map(
  ["README.md", ...files.map((name) => `docs/${name}`)].map((file) => [
    file,
    readFileSync(file, "utf8"),
  ]),
);

export const blocksOf = (text, language) =>
  Array.from(text.matchAll(/^(`{3,})(\S*)\n(.*?)^\1$/gms)).flatMap(([, , kind, code]) =>
    kind === language ? code : [],
  );
