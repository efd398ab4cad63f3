// A whole document as a file.
import * as v from "valibot";
import { pause } from "../engine/pause";
import { Refusal } from "../engine/refusal";
import { checkFileSize } from "../read/limit";
import type { ExplorerDocument } from "./document";
import { documentOf, formatVersion, payloadOf, type StoredSource } from "./payload";
import { refuseNewer } from "./stored-settings";

const format = "regression-explorer";

const fileSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

export const savedFileName = (title: string): string =>
  `${title.replace(/\.\w{2,4}$/, "")}.regression.json`;

export async function savedFile(document: ExplorerDocument, source: StoredSource): Promise<Blob> {
  const content = { format, version: formatVersion, ...(await payloadOf(document, source)) };
  // The columns' cells are most of a file and need no escapes, so they join it one at a time.
  const cells = "columns" in content.data ? content.data.columns.map(({ values }) => values) : [];
  if ("columns" in content.data) for (const column of content.data.columns) column.values = "";
  const pieces = JSON.stringify(content, null, 2).split(/(?<=\n {8}"values": ")/);
  const parts: Blob[] = [];
  for (const [k, piece] of pieces.entries()) {
    parts.push(new Blob([piece, cells[k] ?? ""]));
    await pause();
  }
  const file = new Blob([...parts, "\n"], { type: "application/json" });
  checkFileSize(file.size, "The file would be");
  return file;
}

/** By its first bytes, since its name may have been changed and other JSON is a table. */
export const isSavedFile = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 80).text()).replace(/\s/g, "").startsWith(`{"format":"${format}"`);

export async function readSavedFile(file: Blob): Promise<ExplorerDocument> {
  checkFileSize(file.size);
  const json = v.safeParse(fileSchema, await file.text());
  if (!json.success) {
    throw new Refusal("link", "This saved document was cut short or altered. Ask for it again.");
  }
  const { format: _, version, ...payload } = json.output;
  if (version > formatVersion) refuseNewer("file");
  return documentOf(payload, "file");
}
