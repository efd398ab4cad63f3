// The worker that turns a file's bytes into text. It is large, and lives only for one file.
import { expose } from "comlink";
import type { FileOptions } from "./options.js";
import { Refusal } from "./refusal.js";
import { textOf } from "./text.js";

async function decode(file: Blob, options: FileOptions) {
  try {
    const decoded = await textOf(file, options);
    return { ...decoded, text: new Blob([decoded.text]) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { kind: error.kind, message: error.message } };
    throw error;
  }
}

export type Decode = typeof decode;
expose(decode);
