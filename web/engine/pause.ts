/** In milliseconds: how long work on the page's thread goes on before input may be answered. */
const slice = 12;

let deadline = 0;

/** Long work awaits this between its steps. It costs next to nothing until a slice is used up. */
export async function pause(): Promise<void> {
  if (performance.now() < deadline) return;
  // A timer would wait 4 ms, and a second or more in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  deadline = performance.now() + slice;
}

/** Work on this many cells takes a few milliseconds. */
export const cellsInStep = 10_000;

/** What `work` makes of each stretch of a column, with a pause after each. */
export async function inSteps<Column extends Float64Array | Int32Array, Result>(
  column: Column,
  work: (stretch: Column) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < column.length; at += cellsInStep) {
    results.push(work(column.subarray(at, at + cellsInStep) as Column));
    await pause();
  }
  return results;
}

const charactersInStep = 1_000_000;

/** A Blob of texts that may be long, which take a millisecond or two a megabyte to encode. */
export async function blobOf(texts: Iterable<string>, type = ""): Promise<Blob> {
  const parts: Blob[] = [];
  for (const text of texts) {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + charactersInStep;
      // A character of two halves stays whole.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      parts.push(new Blob([text.slice(start, end)]));
      await pause();
    }
  }
  return new Blob(parts, { type });
}
