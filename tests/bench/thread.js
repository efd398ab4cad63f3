// A race's own sides run in a thread of their own. A WebAssembly heap never shrinks, so only in a
// fresh one is its size the race's peak.
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { memoryUse } from "./product.js";

export function startThread(workerData) {
  const worker = new Worker(new URL(import.meta.url), { workerData });
  async function ask(...request) {
    worker.postMessage(request);
    const [{ value, failure }] = await once(worker, "message");
    if (failure) throw new Error(failure);
    return value;
  }
  async function close() {
    if (worker.threadId >= 0) await ask("close");
    await worker.terminate();
  }
  return { ask, close };
}

async function serve() {
  const job = await import(`./jobs/${workerData.job}.js`);
  let sides;
  const actions = {
    async prepare(index) {
      sides = await job.races[index].sides();
      globalThis.gc();
      return sides.map(({ run, memory, ...plain }) => plain);
    },
    run: (place, times) => sides[place].run(times, workerData),
    memory: async () => (sides[0].memory ? sides[0].memory() : (await memoryUse()).heapBytes),
    close: () => job.close?.(),
  };
  parentPort.on("message", async ([action, ...input]) => {
    try {
      parentPort.postMessage({ value: await actions[action](...input) });
    } catch (error) {
      parentPort.postMessage({ failure: error.message });
    }
  });
}

if (parentPort) await serve();
