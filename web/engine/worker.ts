import { expose, transfer } from "comlink";
import { Answerer, type Reply } from "./answerer.js";
import { instantiate } from "./core.js";
import type { ReadProgress } from "./reading.js";
import type { DataSource, Query } from "./request.js";

/** In milliseconds. The queries that are left after this go back, since they may not be wanted now. */
const longestTurn = 12;

/** The memory of the typed arrays in a result, which can move to the page instead of being copied. */
function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === "object" && value !== null) {
    for (const inner of Object.values(value)) buffersIn(inner, found);
  }
  return found;
}

let answerer: Answerer;

const api = {
  async start(compiled: WebAssembly.Module) {
    answerer = new Answerer(await instantiate(compiled));
  },
  /** Replies to the first few queries. `source` is that of the first. */
  async answer(queries: Query[], source?: DataSource, onProgress?: ReadProgress) {
    const deadline = performance.now() + longestTurn;
    const replies: Reply[] = [];
    for (const query of queries) {
      const reply = await answerer.answer(query, replies.length ? undefined : source, onProgress);
      replies.push(reply);
      if ("needsSource" in reply || performance.now() > deadline) break;
    }
    return transfer(replies, [...buffersIn(replies)]);
  },
  forget: (sourceIds: ReadonlySet<number>) => answerer.forget(sourceIds),
};

export type WorkerApi = typeof api;
expose(api);
