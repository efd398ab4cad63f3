import type { Decode } from "./decoder.js";
import { errand } from "./errand.js";
import { checkFileSize } from "./limit.js";
import type { FileOptions } from "./options.js";

/** `textOf`, off the page's thread. Aborting the signal stops it at once. */
export async function decodeFile(file: Blob, options: FileOptions, signal: AbortSignal) {
  checkFileSize(file.size);
  const { default: Decoder } = await import("./decoder.js?worker&inline");
  return errand<Decode>(Decoder, { file, options }, signal);
}
