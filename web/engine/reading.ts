// Text to a table. Nothing here is loaded on demand, so a worker can be one script.
import { looksLikeJson, textOfJson } from "../read/json.js";
import { checkFileSize } from "../read/limit.js";
import type { FileText, Notice, ReadOptions } from "../read/options.js";
import { type Core, type Result, unwrap } from "./core.js";
import { Table } from "./table.js";

export type { Choice, Notice, ReadOptions } from "../read/options.js";

/** How a table was read, in the terms of the options. What does not apply is null. */
export interface ReadSettings {
  separator: string | null;
  decimal: "." | ",";
  header: number | "none";
  transpose: boolean;
  encoding: string | null;
  sheet: string | null;
  sheets: string[];
}

/** Is told the bytes of text done and the bytes in all, every few megabytes and at the end. */
export type ReadProgress = (done: number, total: number) => void;

/** macOS stores "é" as two characters, and a keyboard types it as one. */
const combiningMark = /[\u0300-\u036f]|[\u1161-\u11c2]|\u3099|\u309a/;

/** A terminal's colours, which come along when its output is saved. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: each code starts with the escape character
const colourCode = /\u001b\[[\d;]*m/g;

function plainText(text: string): string {
  const uncoloured = text.includes("\u001b") ? text.replace(colourCode, "") : text;
  return combiningMark.test(uncoloured) ? uncoloured.normalize() : uncoloured;
}

function noticeOf(raw: Result<"readTable">["notices"][number], given: ReadOptions): Notice {
  const { kind, message, lines, column, position, text } = raw;
  const choices = raw.choices.map(({ label, chosen, option, value }) => {
    const answer = JSON.parse(value);
    const setting = option === "kinds" ? { ...given.kinds, [column]: answer } : answer;
    return { label, chosen, options: { [option]: setting } };
  });
  return {
    kind,
    message,
    ...(lines.length > 0 && { lines: Array.from(lines) }),
    ...(column !== "" && { column }),
    ...(position > 0 && { position }),
    ...(text !== "" && { text }),
    ...(choices.length > 0 && { choices }),
  };
}

/** `source` is text as it was pasted, or what `textOf` made of a file. */
export function parseTable(
  core: Core,
  source: string | FileText,
  options: ReadOptions = {},
  onProgress?: ReadProgress,
): Table {
  const file: FileText =
    typeof source === "string"
      ? { text: source, notices: [], encoding: null, sheet: null, sheets: [] }
      : source;
  checkFileSize(file.text.length, "The text is");
  const { text, origin } = looksLikeJson(file.text)
    ? textOfJson(file.text, (rows, columns) => unwrap(core.checkTableSize(rows, columns)))
    : { text: file.text, origin: "file" as const };
  const { header, sheet } = options;
  const { table, notices, settings } = unwrap(
    core.readTable(
      plainText(text),
      { ...options, header: header === "none" ? 0 : header, sheet: sheet?.toString() },
      origin,
      onProgress,
    ),
  );
  return new Table(core, table, {
    notices: [...file.notices, ...notices.map((notice) => noticeOf(notice, options))],
    settings: {
      ...settings,
      decimal: settings.decimal === "," ? "," : ".",
      header: settings.header || "none",
      encoding: file.encoding,
      sheet: file.sheet,
      sheets: file.sheets,
    },
  });
}
