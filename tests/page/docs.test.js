// The manual's examples, links and cross-references. Its HTML is run in tests/browser/docs.test.js.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as api from "regression-explorer";
import { expect, test } from "vitest";
import { readLink } from "../../web/document/link";
import { documentOf } from "../../web/document/payload";
import { examples } from "../../web/examples/catalogue";
import { csvOf } from "../../web/examples/rows";
import { lessons } from "../../web/lessons/catalogue";
import { blocksOf, pages } from "./manual.js";

const tables = Object.fromEntries(
  await Promise.all(examples.map(async ({ id }) => [id, await api.readTable(await csvOf(id))])),
);
const bytes = new TextEncoder().encode(await csvOf("mtcars"));

/** A comment may give an expression's fields, as `[{ a, b }]`, its number, or the start of its text. */
function expectAsSaid(value, code, comment) {
  expect(value ?? undefined, code).toBeDefined();
  const [, list, fields] = /^(\[?)\{(.*)\}\]?$/.exec(comment) ?? [];
  const [number, decimals = ""] = /^-?\d+(?:\.(\d+))?$/.exec(comment) ?? [];
  if (fields) {
    const outer = fields.replace(/: (\[.*?\]|\{.*?\})/g, "").match(/\w+\b(?!\?)/g);
    for (const field of outer) expect(list ? value[0] : value, code).toHaveProperty(field);
  } else if (number) {
    expect(value, code).toBeCloseTo(Number(number), decimals.length);
  } else if (comment.endsWith("…")) {
    expect(value, code).toContain(comment.slice(0, -1));
  }
}

const scripts = [...pages]
  .filter(([file]) => file !== "docs/embedding.md")
  .flatMap(([file, text]) => blocksOf(text, "js").map((code, k) => [file, k + 1, code]));

test.each(scripts)("%s: example %i runs, and gives what it says", async (_, __, code) => {
  const checked = code
    .replace(/^import .* from "regression-explorer";$/gm, "")
    .replace(
      /^(?!const )([\w(].*);(?: \/\/ (.*))?$/gm,
      (_line, expression, comment = "") =>
        `expectAsSaid(${expression}, ${JSON.stringify(expression)}, ${JSON.stringify(comment)});`,
    );
  const scope = { ...api, ...tables, bytes, expectAsSaid };
  const AsyncFunction = (async () => {}).constructor;
  await new AsyncFunction(...Object.keys(scope), `{ ${checked}\n}`)(...Object.values(scope));
  expect.hasAssertions();
});

const links = [...pages.values()].flatMap((text) =>
  Array.from(text.matchAll(/(?:^|`)#((?:example|simulate|lesson)=[^\s`]+)/gm), ([, link]) => link),
);

test.each(links)("#%s opens", async (link) => {
  const { source, lesson, simulation, formula, fitting } = await readLink(link);
  if (lesson) expect(["all", ...lessons.map(({ id }) => id)]).toContain(lesson);
  const table = tables[source.id] ?? (await api.simulateTable(simulation));
  expect((await api.fit(table, formula, fitting)).summary.n).toBeGreaterThan(2);
});

test("the example of a link's payload opens", async () => {
  const [json] = blocksOf(pages.get("docs/links.md"), "json");
  const { source, excluded } = await documentOf(JSON.parse(json), "link");
  expect([source.table.rowCount, excluded]).toEqual([3, [3]]);
});

test("every cross-reference finds its page and heading, and the README lists every page", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [...pages].flatMap(([file, text]) =>
    Array.from(text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).flatMap(
      ([whole, path, anchor]) => {
        const target = path ? join(dirname(file), path) : file;
        const headings = pages
          .get(target)
          ?.match(/(?<=^#+ ).*/gm)
          ?.map(anchorOf);
        const isFound = existsSync(target) && (!anchor || !headings || headings.includes(anchor));
        return isFound ? [] : `${file}: ${whole}`;
      },
    ),
  );
  expect(broken).toEqual([]);
  const readme = pages.get("README.md");
  expect([...pages.keys()].filter((file) => !readme.includes(`(${file})`))).toEqual(["README.md"]);
});
