// Links and files as released versions wrote them, each beside what it must open as. The
// coefficients are R's. Add to these, and never change one.
import { readdirSync, readFileSync } from "node:fs";
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { requestOf } from "../../web/document/document";
import { readLink } from "../../web/document/link";
import { isSavedFile, readSavedFile } from "../../web/document/saved-file";
import { Answerer } from "../../web/engine/answerer";

const answerer = new Answerer((await readTable("x\n1")).core);
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const names = readdirSync(import.meta.dirname).filter((name) =>
  /\.(link|regression\.json)$/.test(name),
);

async function open(name) {
  const file = new Blob([read(name)]);
  return (await isSavedFile(file)) ? readSavedFile(file) : readLink(read(name).trim());
}

const cellsOf = ({ numbers, days, codes, levels }) =>
  Array.from(numbers ?? days ?? codes, (cell) => (levels.length > 0 ? levels[cell] : cell));

test.each(names)("%s still opens", async (name) => {
  const {
    settings,
    columns = [],
    coefficients,
    prediction,
  } = JSON.parse(read(name.replace(/\..*/, ".expected.json")));
  const document = await open(name);
  expect(document).toMatchObject(settings);
  const cells = (document.source.table?.columns ?? []).map(cellsOf);
  expect(JSON.parse(JSON.stringify(cells))).toEqual(columns);
  if (!coefficients) return;

  const { source, ...request } = requestOf(document);
  const query = {
    ...request,
    sourceId: names.indexOf(name),
    holders: 1,
    subject: "model",
    member: "coefficients",
  };
  const { value, refusal } = await answerer.answer(query, (await source.load?.()) ?? source);
  expect(refusal).toBeUndefined();
  expect(value.map(({ term }) => term)).toEqual(Object.keys(coefficients));
  for (const { term, estimate } of value) expect(estimate / coefficients[term]).toBeCloseTo(1, 10);
  if (!prediction) return;

  const input = { rows: [prediction.row] };
  const predicted = await answerer.answer({ ...query, member: "predict", input });
  expect(predicted.value.table[0].estimate / prediction.estimate).toBeCloseTo(1, 10);
});
