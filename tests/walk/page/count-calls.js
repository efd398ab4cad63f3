// Runs before the page's own scripts, and keeps the workers that owe a reply in `busyWorkers`.
globalThis.busyWorkers = new Set();
globalThis.Worker = class extends Worker {
  #unanswered = 0;

  constructor(...input) {
    super(...input);
    this.addEventListener("message", () => --this.#unanswered > 0 || busyWorkers.delete(this));
  }

  postMessage(...input) {
    this.#unanswered++;
    busyWorkers.add(this);
    super.postMessage(...input);
  }

  terminate() {
    busyWorkers.delete(this);
    super.terminate();
  }
};
