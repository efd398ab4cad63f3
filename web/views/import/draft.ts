// Data on its way in. Nothing here touches the current document.

import { sourceFiles } from "../../document/hosted";
import { askAbout } from "../../engine/client";
import { blobOf } from "../../engine/pause";
import type { ReadOptions, ReadProgress } from "../../engine/reading";
import { Refusal } from "../../engine/refusal";
import { type TextSource, textSource } from "../../engine/request";
import { decodeFile } from "../../read/decode-file";
import { overviewOf } from "../overview";

export type Origin = File | string | TextSource;

const rowsAtEachEnd = 6;
const mostColumnsShown = 50;

export const fileOf = (origin: Origin): File | undefined =>
  origin instanceof File
    ? origin
    : typeof origin === "string"
      ? undefined
      : sourceFiles.get(origin);

export const isAddress = (text: string): boolean => /^\s*https?:\/\/\S+\s*$/.test(text);

export const nameOf = (origin: Origin): string =>
  typeof origin === "string" ? "Pasted data" : origin.name;

/** `last` is the source under the previous options, whose text serves if they decode alike. */
export async function sourceOf(
  origin: Origin,
  options: ReadOptions,
  last: TextSource | undefined,
  signal: AbortSignal,
): Promise<TextSource> {
  if (typeof origin === "string" && isAddress(origin)) {
    throw new Refusal(
      "link",
      "That is a web address. To fetch a file from it, paste it into the box in Open….",
    );
  }
  const name = nameOf(origin);
  const file = fileOf(origin);
  const { encoding, sheet } = options;
  const known =
    last ??
    (typeof origin === "string"
      ? textSource(name, await blobOf([origin]))
      : origin instanceof File
        ? undefined
        : origin);
  const decodesAlike =
    known && (!file || (known.options.encoding === encoding && known.options.sheet === sheet));
  const text = decodesAlike
    ? known.file
    : await decodeFile(file as File, { name, encoding, sheet }, signal);
  // A hosted file that is read again keeps its address.
  const source: TextSource = { ...known, kind: "text", name, file: text, options };
  if (file) sourceFiles.set(source, file);
  return source;
}

export async function previewOf(source: TextSource, signal: AbortSignal, onProgress: ReadProgress) {
  const ask = askAbout({ source }, signal, onProgress);
  const notices = await ask.source.notices();
  const [settings, overview] = await Promise.all([ask.source.settings(), overviewOf(ask)]);
  const { rowCount } = overview;
  const count = rowCount <= 2 * rowsAtEachEnd + 3 ? rowCount : 2 * rowsAtEachEnd;
  const rows = Array.from({ length: count }, (_, i) =>
    i < rowsAtEachEnd ? i + 1 : rowCount - count + i + 1,
  );
  const shown = overview.columns.slice(0, mostColumnsShown);
  const cells = await ask.source.cells({ rows, columns: shown.map(({ name }) => name) });
  return { source, notices, settings, overview, rows, shown, cells: cells.columns };
}

export type Preview = Awaited<ReturnType<typeof previewOf>>;
