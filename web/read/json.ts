// Tables in JSON: records, one record to a line, columns, or rows of cells.
import { textOfCells } from "./cells.js";
import { Refusal } from "./refusal.js";

type Fields = Record<string, unknown>;

/** Refuses a table that is past the limits. */
type SizeCheck = (rows: number, columns: number) => void;

export interface JsonText {
  text: string;
  /** "records" if the first line is sure to hold the names. */
  origin: "records" | "file";
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isRecords = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.length > 0 && value.every(isFields);

/** A code fence or comments, as above JSON from a chat or a script. */
const preamble = /^\s*((```|\/\/).*[\r\n]\s*)*/;

/** "[1] 4 5" is R's, and "{(1, 2)}" a textbook's. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\{\s*["']|\[\s*(\{|\[|\]\s*$))/.test(text.slice(0, 1000).replace(preamble, ""));

/** Python writes NaN and Infinity bare, which JSON does not allow. */
function withWordsQuoted(json: string): string {
  if (!/[:,[]\s*(NaN|-?Infinity)\b/.test(json)) return json;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (text, word) =>
    word ? `"${word}"` : text,
  );
}

function parsed(source: string): unknown {
  const text = withWordsQuoted(source.replace(preamble, "").trim().replace(/```$/, "").trim());
  const lines = /^\s*\{.*\}[ \t]*[\r\n]+\s*\{/.test(text.slice(0, 100_000));
  try {
    return JSON.parse(lines ? `[${text.split(/[\r\n]+/)}]` : text);
  } catch (error) {
    const reason = error instanceof Error ? ` (${error.message.replace(/\s+/g, " ")})` : "";
    throw new Refusal("invalidJson", `This starts like JSON, but is not valid JSON${reason}.`);
  }
}

function ofRecords(records: readonly Fields[], checkSize: SizeCheck): JsonText {
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  checkSize(records.length, keys.size);
  const names = [...keys];
  const rows = records.map((record) =>
    names.map((name) => (Object.hasOwn(record, name) ? record[name] : null)),
  );
  return { text: textOfCells([names, ...rows]), origin: "records" };
}

/** Each column is an array or, from pandas, an object with a key for each row. */
function ofColumns(columns: [string, object][], checkSize: SizeCheck): JsonText {
  const keys = new Set(columns.flatMap(([, cells]) => Object.keys(cells)));
  checkSize(keys.size, columns.length);
  const uneven = columns.find(([, cells]) => Array.isArray(cells) && cells.length !== keys.size);
  if (uneven) {
    throw new Refusal(
      "unequalColumns",
      `Column “${uneven[0]}” has fewer values than the ${keys.size} of the longest. Every column ` +
        "needs one value per row, with null where it is missing.",
    );
  }
  const rows = Array.from(keys, (key) =>
    columns.map(([, cells]) => (Object.hasOwn(cells, key) ? Reflect.get(cells, key) : null)),
  );
  return { text: textOfCells([columns.map(([name]) => name), ...rows]), origin: "records" };
}

export function textOfJson(text: string, checkSize: SizeCheck): JsonText {
  const value = parsed(text);
  if (isRecords(value)) return ofRecords(value, checkSize);
  if (Array.isArray(value) && value.every(Array.isArray)) {
    return { text: textOfCells(value), origin: "file" };
  }
  if (isFields(value)) {
    const { columns: names, data } = value;
    if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray)) {
      return { text: textOfCells([names, ...data]), origin: "records" };
    }
    const [records, ...others] = Object.values(value).filter(isRecords);
    if (records && others.length === 0) return ofRecords(records, checkSize);
    const columns = Object.entries(value).filter(
      (entry): entry is [string, object] => typeof entry[1] === "object" && entry[1] !== null,
    );
    if (!records && columns.length === Object.keys(value).length) {
      return ofColumns(columns, checkSize);
    }
  }
  throw new Refusal(
    "jsonNotTable",
    'This JSON is not one table. Give it an object for each row, as in [{"x": 1, "y": 2}, …].',
  );
}
