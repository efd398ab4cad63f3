// Text as compressed, checksummed characters that a link can carry.
import { Refusal } from "../engine/refusal";
import { checkFileSize } from "../read/limit";

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The zlib format ends in a checksum, so a cut or altered text fails here. */
export async function unpack(packed: string): Promise<string> {
  let size = 0;
  let tooLarge: unknown;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      try {
        checkFileSize(size, "The link’s data is");
      } catch (refusal) {
        tooLarge = refusal;
        throw refusal;
      }
      controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = bytes.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limited)).text();
  } catch {
    throw (
      tooLarge ??
      new Refusal(
        "link",
        "This link was cut short or altered, as mail programs do to long links. Ask for it again, " +
          "and check that all of it is copied.",
      )
    );
  }
}
