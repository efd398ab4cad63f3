// A link to a simulated sample holds only its seed, so the numbers that a seed draws are a stored
// format. Add to samples.json, and never change an entry.
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { requestOf } from "../../web/document/document";
import { readLink } from "../../web/document/link";
import { plainLink } from "../../web/document/plain-link";
import { Answerer } from "../../web/engine/answerer";
import samples from "./samples.json";

const answerer = new Answerer((await readTable("x\n1")).core);

test.each(Object.entries(samples))("%s still draws the same rows", async (link, columns) => {
  const document = await readLink(link);
  expect(plainLink(document)).toBe(link);
  const { source, ...request } = requestOf(document);
  const ask = async (member, input) => {
    const query = { ...request, sourceId: 1, holders: 1, subject: "table", member, input };
    return (await answerer.answer(query, source)).value;
  };
  expect((await ask("columns")).map(({ name }) => name)).toEqual(Object.keys(columns));
  for (const [name, cells] of Object.entries(columns)) {
    const near = cells.map((cell) => (typeof cell === "number" ? expect.closeTo(cell, 11) : cell));
    expect(Array.from(await ask("values", name))).toEqual(near);
  }
});
