// Every file in tests/inputs against its entry in expected.json.
import { readFileSync } from "node:fs";
import { readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";

const bytesOf = (name) => readFileSync(new URL(`../inputs/${name}`, import.meta.url));
const entries = Object.entries(JSON.parse(bytesOf("expected.json")));
const camelCase = (tag) => tag.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function expectPointsTo(message, { lines = [], column, position, text }) {
  for (const number of [...lines, position ?? []].flat()) {
    expect(message).toMatch(new RegExp(`\\b${number}\\b`));
  }
  if (column) expect(message).toContain(`“${column}”`);
  if (text) expect(message).toContain(text);
}

function expectTable(table, { outcome, rows, columns, messages = [] }) {
  expect(table.rowCount).toBe(rows);
  expect(table.columns).toHaveLength(columns.length);
  columns.forEach((column, j) => {
    const { name, kind } = table.columns[j];
    if (!column.name_made_up) expect(name).toBe(column.name);
    expect(kind).toBe(column.kind === "row_label" ? "label" : column.kind);
    const values = Array.from(table.values(name), (value) => (Number.isNaN(value) ? null : value));
    expect(values).toEqual(column.values);
  });
  expect(table.notices).toHaveLength(messages.length);
  messages.forEach(({ cause, ...place }, i) => {
    expect(table.notices[i]).toMatchObject({ kind: camelCase(cause), ...place });
    expectPointsTo(table.notices[i].message, place);
    expect("choices" in table.notices[i]).toBe(outcome === "ask");
  });
}

describe("a file", () => {
  test.each(entries.filter(([, entry]) => entry.outcome !== "refuse"))(
    "%s is read",
    async (name, entry) => {
      expectTable(await readTable(bytesOf(name), { name }), entry);
    },
  );

  test.each(entries.filter(([, entry]) => entry.outcome === "refuse"))(
    "%s is refused",
    async (name, { messages: [expected] }) => {
      const refusal = await readTable(new File([bytesOf(name)], name)).catch((error) => error);
      expect(refusal.kind).toBe(camelCase(expected.cause));
      expectPointsTo(refusal.message, expected);
    },
  );
});

test.each(entries.filter(([name]) => name.includes("paste")))(
  "%s is read when pasted",
  async (name, entry) => {
    expectTable(await readTable(bytesOf(name).toString()), entry);
  },
);

test.each(entries.filter(([, entry]) => entry.outcome === "ask"))(
  "each answer about %s is selected by its options, and only one gives the first table",
  async (name) => {
    const contentOf = (table) => table.columns.map((column) => table.values(column.name)).join("|");
    const first = await readTable(bytesOf(name));
    for (const choice of first.notices[0].choices) {
      const table = await readTable(bytesOf(name), JSON.parse(JSON.stringify(choice.options)));
      const chosen = table.notices[0].choices.filter((other) => other.chosen);
      expect(chosen.map(({ label }) => label)).toEqual([choice.label]);
      expect(contentOf(table) === contentOf(first)).toBe(choice.chosen);
    }
  },
);
