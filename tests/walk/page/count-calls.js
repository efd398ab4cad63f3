// Runs before the page's own scripts, and keeps the workers that owe a reply in `busyWorkers`.
globalThis.busyWorkers = new Set();
globalThis.Worker = class extends Worker {
  #unanswered = 0;
  #isEnded = false;

  constructor(...input) {
    super(...input);
    this.addEventListener("message", () => --this.#unanswered > 0 || busyWorkers.delete(this));
  }

  postMessage(...input) {
    this.#unanswered++;
    // Comlink also writes to a worker that has ended, when its proxy is collected.
    if (!this.#isEnded) busyWorkers.add(this);
    super.postMessage(...input);
  }

  terminate() {
    this.#isEnded = true;
    busyWorkers.delete(this);
    super.terminate();
  }
};
