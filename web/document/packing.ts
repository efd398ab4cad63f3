// Text as compressed, checksummed characters that a link can carry.
import { pause } from "../engine/pause";
import { Refusal } from "../engine/refusal";

/** Below the limit for files, which a browser takes seconds to inflate, and far above any real link. */
const mostBytes = 100e6;

function checkSize(bytes: number): void {
  if (bytes <= mostBytes) return;
  throw new Refusal(
    "limit",
    `The link’s data is past the limit of ${mostBytes / 1e6} MB. Save it as a file instead.`,
  );
}

/** Browsers work on all that they are given at once, and inflated, a slice can grow a thousandfold. */
const sliceSize = 4096;

function through(bytes: Uint8Array<ArrayBuffer>, coder: CompressionStream | DecompressionStream) {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    async pull(controller) {
      if (at >= bytes.length) return controller.close();
      if (at > 0) await pause();
      controller.enqueue(bytes.subarray(at, at + sliceSize));
      at += sliceSize;
    },
  });
  return slices.pipeThrough(coder);
}

export async function pack(text: string): Promise<string> {
  const content = new TextEncoder().encode(text);
  checkSize(content.length);
  const stream = through(content, new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += sliceSize)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + sliceSize));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const inflated = (bytes: Uint8Array<ArrayBuffer>) =>
  through(bytes, new DecompressionStream("deflate"));

/** The zlib format ends in a checksum, so a cut or altered text fails here. */
export async function unpack(packed: string): Promise<string> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));

    // It is measured before it is kept, so that one past the limit takes no memory.
    const reader = inflated(bytes).getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > mostBytes) await reader.cancel();
    }
    checkSize(size);
    return await new Response(inflated(bytes)).text();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "link",
      "This link was cut short or altered, as mail programs do to long links. Ask for it again, " +
        "and check that all of it is copied.",
    );
  }
}
