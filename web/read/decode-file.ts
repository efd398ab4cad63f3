import { wrap } from "comlink";
import type { Decode } from "./decoder.js";
import { checkFileSize } from "./limit.js";
import type { FileOptions, FileText } from "./options.js";
import { Refusal } from "./refusal.js";

/** `textOf`, off the page's thread. Aborting the signal stops it at once. */
export async function decodeFile(
  file: Blob,
  options: FileOptions,
  signal: AbortSignal,
): Promise<Omit<FileText, "text"> & { text: Blob }> {
  checkFileSize(file.size);
  const { default: Decoder } = await import("./decoder.js?worker&inline");
  signal.throwIfAborted();
  const worker = new Decoder();
  try {
    const reply = await new Promise<Awaited<ReturnType<Decode>>>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message));
      wrap<Decode>(worker)(file, options).then(resolve, reject);
    });
    if (!("text" in reply)) throw new Refusal(reply.refusal.kind, reply.refusal.message);
    return reply;
  } finally {
    worker.terminate();
  }
}
