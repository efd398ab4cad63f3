// 1,000 changes of model and view, after which the heaps of the page and its worker are to be level.
import { openFile } from "../page/actions.js";
import { salesFile } from "../page/files.js";
import { theBrowser, timedSide } from "../page/races.js";
import { openTab } from "../page/tab.js";

export { close, sharesThread } from "../page/races.js";

const rows = 10_000;
/** The first ones load and compile the views, and fill the caches and the history. */
const [warmUps, changes] = [200, 1000];
/** In bytes. One answer of the Fit view is nearly 2 MB, and compiled code grows by about one. */
const mostGrowth = 2e6;

/**
 * Runs in the page. Every other change is of the view, and the rest are to models not yet seen. The
 * last fifth stay in the Fit view, since leaving a view frees whatever it has piled up.
 */
async function change([from, count]) {
  const root = document.querySelector("regression-explorer").shadowRoot;
  const terms = ["x1 + region", "x1 + x2", "gappy * region + x3", "x1", "x1 + twin + time"];
  const tabs = root.querySelectorAll("[role=tab]");
  const lastOfViews = from + 0.8 * count - 1;
  for (let step = from; step < from + count; step++) {
    if (step % 2 === 1 && step <= lastOfViews) {
      tabs[step === lastOfViews ? 0 : (step >> 1) % tabs.length].click();
    } else {
      const field = root.querySelector("#formula");
      field.value = `I(y + ${step}) ~ ${terms[step % terms.length]}`;
      field.dispatchEvent(new Event("input"));
    }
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
  await send("Runtime.evaluate", { expression: "gc(); gc()" });
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}

/** Runs in the page, and makes the call that Comlink would. */
function moduleHeap() {
  const value = [{ subject: "core", member: "memoryUse" }];
  const call = {
    id: "heap",
    type: "APPLY",
    path: ["answer"],
    argumentList: [{ type: "RAW", value }],
  };
  return new Promise((resolve) => {
    const reply = ({ data }) => data.id === call.id && resolve(data.value[0].value.heapBytes);
    probe.worker.addEventListener("message", reply);
    probe.worker.postMessage(call);
  });
}

async function growth() {
  const { page, time } = await openTab(await theBrowser());
  await time(openFile(salesFile(rows)));
  const session = await page.context().newCDPSession(page);
  const [ofPage, ofWorker] = [{ send: session.send.bind(session) }, await workerSession(session)];
  const heaps = () => Promise.all([heapOf(ofPage), heapOf(ofWorker), page.evaluate(moduleHeap)]);
  await time(() => page.evaluate(change, [0, warmUps]));
  const before = await heaps();
  const timing = await time(() => page.evaluate(change, [warmUps, changes]));
  const after = await heaps();
  const figures = ["page", "worker", "module"].map(
    (name, k) => `${name} ${(before[k] / 1e6).toFixed(1)} to ${(after[k] / 1e6).toFixed(1)} MB`,
  );
  const isLevel = after.every((bytes, k) => bytes - before[k] < mostGrowth);
  return {
    ...timing,
    note: `${figures.join(", ")} [level: ${isLevel ? "met" : "MISSED"}]`,
  };
}

export const races = [
  { title: "1,000 changes of model and view", rows, sides: () => [timedSide("product", growth)] },
];
