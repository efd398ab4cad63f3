// A file's bytes as text. The detector is large, so import this module only when there are bytes.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { checkFormat, isZip } from "./formats.js";
import { checkFileSize } from "./limit.js";
import type { FileOptions, FileText } from "./options.js";
import { Refusal } from "./refusal.js";

function decoded(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  try {
    // Among more encodings than these the detector misreads short files, so the user names others.
    const includeEncodings = ["utf-8", "utf-16", "windows-1252"];
    const decoder = new TextDecoder(
      encoding ?? String(chardet.detect(bytes, { includeEncodings, maxBytes: 4e6 }).encoding),
      { fatal: true },
    );
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    throw new Refusal(
      "encoding",
      `The file is not text in the encoding ${encoding ? `“${encoding}”` : "UTF-8, UTF-16 or Windows-1252"}. ` +
        "Choose its encoding, or save it as CSV in UTF-8.",
    );
  }
}

/** Decodes a text file, or writes out one sheet of a workbook. Other formats are refused. */
export async function textOf(
  source: Uint8Array | ArrayBuffer | Blob,
  options: FileOptions = {},
): Promise<FileText> {
  const isBlob = source instanceof Blob;
  const size = isBlob ? source.size : source?.byteLength;
  if (typeof size !== "number") {
    throw new Refusal("invalidData", "The data to read must be bytes, a file or text.");
  }
  checkFileSize(size);
  const content = isBlob ? await source.arrayBuffer() : source;
  const bytes = ArrayBuffer.isView(content) ? content : new Uint8Array(content);
  checkFormat(bytes, options.name ?? ("name" in source ? String(source.name) : ""));
  if (isZip(bytes)) {
    const { textOfWorkbook } = await import("./workbook.js");
    return textOfWorkbook(bytes, options.sheet ?? undefined);
  }
  return { ...decoded(bytes, options.encoding), notices: [], sheet: null, sheets: [] };
}
