// 1,000 changes of model and view, after which the heaps of the page and its worker are to be level.
import { openFile } from "../page/actions.js";
import { salesFile } from "../page/files.js";
import { theBrowser, timedSide } from "../page/races.js";
import { openTab } from "../page/tab.js";

export { close, sharesThread } from "../page/races.js";

const rows = 10_000;
/** The first ones load and compile the views, and fill the caches and the history. */
const [warmUps, changes] = [240, 1000];
/** In bytes. A model's rows alone are more than a tenth of this. */
const mostGrowth = 2e6;

/** Runs in the page. Every other change is to a model that has not been seen. */
async function change([from, count]) {
  const root = document.querySelector("regression-explorer").shadowRoot;
  const terms = ["x1 + region", "x1 + x2", "gappy * region + x3", "x1", "x1 + twin + time"];
  for (let step = from; step < from + count; step += 2) {
    const field = root.querySelector("#formula");
    field.value = `I(y + ${step}) ~ ${terms[(step / 2) % terms.length]}`;
    field.dispatchEvent(new Event("input"));
    await probe.answered();
    const tabs = root.querySelectorAll("[role=tab]");
    tabs[(step / 2) % tabs.length].click();
    await probe.answered();
  }
}

/** Sends DevTools commands to the page's worker. */
async function workerSession(session) {
  const { targetInfos } = await session.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  const waiting = new Map();
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result, error } = JSON.parse(message);
    waiting.get(id)?.(error ? Promise.reject(new Error(error.message)) : result);
  });
  const send = (method, params) =>
    new Promise((resolve) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      const message = JSON.stringify({ id, method, params });
      session.send("Target.sendMessageToTarget", { sessionId, message });
    });
  return { send };
}

async function heapOf({ send }) {
  const { result } = await send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  // This collects the garbage first.
  const { objects } = await send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
  const modules = await send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }",
  });
  await send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize + backingStorageSize + modules.result.value;
}

async function growth() {
  const { page, time } = await openTab(await theBrowser());
  await time(openFile(salesFile(rows)));
  const session = await page.context().newCDPSession(page);
  const threads = [{ send: session.send.bind(session) }, await workerSession(session)];
  await time(() => page.evaluate(change, [0, warmUps]));
  const before = await Promise.all(threads.map(heapOf));
  const timing = await time(() => page.evaluate(change, [warmUps, changes]));
  const after = await Promise.all(threads.map(heapOf));
  const [ofPage, ofWorker] = before.map(
    (bytes, k) => `${(bytes / 1e6).toFixed(1)} to ${(after[k] / 1e6).toFixed(1)} MB`,
  );
  const isLevel = after.every((bytes, k) => bytes - before[k] < mostGrowth);
  return {
    ...timing,
    note: `page ${ofPage}, worker ${ofWorker} [level: ${isLevel ? "met" : "MISSED"}]`,
  };
}

export const races = [
  { title: "1,000 changes of model and view", rows, sides: () => [timedSide("product", growth)] },
];
