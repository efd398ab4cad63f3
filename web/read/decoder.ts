// The worker that turns a file's bytes into text. It is large, and lives only for one file.
import { offer } from "./errand.js";
import type { FileOptions } from "./options.js";
import { textOf } from "./text.js";

async function decode({ file, options }: { file: Blob; options: FileOptions }) {
  const decoded = await textOf(file, options);
  return { ...decoded, text: new Blob([decoded.text]) };
}

export type Decode = typeof decode;
offer(decode);
