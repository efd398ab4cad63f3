// A whole document as a file.

import { blobOf } from "../engine/pause";
import { errand } from "../read/errand";
import { checkFileSize } from "../read/limit";
import type { ExplorerDocument } from "./document";
import { contentOf } from "./file-content";
import type { Read } from "./large-file";
import { documentOf, formatVersion, payloadOf, type StoredSource } from "./payload";
import { refuseNewer } from "./stored-settings";

const format = "regression-explorer";

export const savedFileName = (title: string): string =>
  `${title.replace(/\.\w{2,4}$/, "")}.regression.json`;

export async function savedFile(document: ExplorerDocument, source: StoredSource): Promise<Blob> {
  const content = { format, version: formatVersion, ...(await payloadOf(document, source)) };
  // The columns' cells are most of a file and need no escapes, so they join it one at a time.
  const cells = "columns" in content.data ? content.data.columns.map(({ values }) => values) : [];
  if ("columns" in content.data) for (const column of content.data.columns) column.values = "";
  const pieces = JSON.stringify(content, null, 2).split(/(?<=\n {8}"values": ")/);
  const texts = pieces.flatMap((piece, k) => [piece, cells[k] ?? ""]);
  const file = await blobOf([...texts, "\n"], "application/json");
  checkFileSize(file.size, "The file would be");
  return file;
}

/** By its first bytes, since its name may have been changed and other JSON is a table. */
export const isSavedFile = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 80).text()).replace(/\s/g, "").startsWith(`{"format":"${format}"`);

/** In bytes. A larger file is read in a worker, which takes longer to start than a small one to read. */
const largestReadHere = 2e6;

async function readElsewhere(file: Blob, signal?: AbortSignal) {
  const { default: Reader } = await import("./large-file?worker&inline");
  return errand<Read>(Reader, { file, newestVersion: formatVersion }, signal);
}

export async function readSavedFile(file: Blob, signal?: AbortSignal): Promise<ExplorerDocument> {
  checkFileSize(file.size);
  const { content, source } =
    file.size > largestReadHere
      ? await readElsewhere(file, signal)
      : { content: await contentOf(file), source: undefined };
  const { format: _, version, ...payload } = content;
  if (version > formatVersion) refuseNewer("file");
  const document = await documentOf(payload, "file");
  return source ? { ...document, source } : document;
}
