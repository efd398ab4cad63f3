// Runs in the page before its own scripts, and notes when what it shows last changed.
export function installProbe() {
  /** In milliseconds: the page has settled once it is idle and nothing has changed for this long. */
  const lull = 100;
  const calls = new Map();
  const ended = new WeakSet();
  const tasks = [];
  let [start, stirred, painted] = [0, 0, 0];
  let isArmed = false;
  let awaitsFrame = false;

  const stir = () => (stirred = performance.now());
  function change() {
    stir();
    if (awaitsFrame) return;
    awaitsFrame = true;
    // A message that is posted within a frame arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      painted = performance.now();
      port1.close();
    };
    requestAnimationFrame(() => {
      awaitsFrame = false;
      port2.postMessage(0);
    });
  }

  function after({ prototype }, name, note) {
    const original = prototype[name];
    prototype[name] = function (...input) {
      const output = original.apply(this, input);
      note(this, input, output);
      return output;
    };
  }
  after(CanvasRenderingContext2D, "clearRect", change);
  after(CanvasRenderingContext2D, "putImageData", change);
  after(WebGL2RenderingContext, "clear", change);
  // A download starts with a click on a link.
  after(HTMLElement, "click", change);
  // The dot on the Assumptions tab comes later by design, and the sign of work is no result.
  const isAside = ({ target, addedNodes, removedNodes }) =>
    [target, ...addedNodes, ...removedNodes].some((node) =>
      node.closest?.("[role=tablist], .busy"),
    );
  const watcher = new MutationObserver((records) => records.every(isAside) || change());
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  const roots = [];
  after(Element, "attachShadow", (_, __, root) => {
    roots.push(root);
    watcher.observe(root, everything);
  });
  const isDrawing = () => roots.some((root) => root.querySelector(".plot-surface[data-unready]"));

  // Comlink gives a call and its reply the same id.
  function answered({ data }) {
    calls.delete(data.id);
    stir();
  }
  after(Worker, "postMessage", (worker, [{ id }]) => {
    worker.addEventListener("message", answered);
    if (ended.has(worker)) return;
    calls.set(id, worker);
    probe.worker = worker;
  });
  after(Worker, "terminate", (worker) => {
    ended.add(worker);
    for (const [id, called] of calls) if (called === worker) calls.delete(id);
  });

  for (const type of ["pointerup", "keydown", "input", "change"]) {
    const begin = ({ timeStamp }) => {
      if (isArmed) start = timeStamp;
      isArmed = false;
    };
    addEventListener(type, begin, true);
  }
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

  globalThis.probe = {
    /** The clock starts at the next input, or now if none comes. In a new page it starts at 0. */
    arm() {
      start = stir();
      isArmed = true;
    },
    time(action) {
      this.arm();
      action();
      return this.settled();
    },
    /** Quicker than `settled`, and less sure. */
    async answered() {
      do await new Promise(requestAnimationFrame);
      while (calls.size > 0);
    },
    async settled() {
      do {
        await new Promise((resolve) => setTimeout(resolve, lull / 4));
        await scheduler.postTask(() => {}, { priority: "background" });
      } while (calls.size > 0 || awaitsFrame || isDrawing() || performance.now() - stirred < lull);
      const own = tasks.filter(({ startTime, duration }) => startTime + duration > start);
      return {
        milliseconds: painted - start,
        longestTask: Math.max(0, ...own.map(({ duration }) => duration)),
      };
    },
  };
}
