// Keeps one answer up with a document that may change faster than the engine can answer.
import { type Ask, askAbout } from "../engine/client";
import type { Request } from "../engine/request";

/** In milliseconds from its start: how long a superseded task may run on, to be shown meanwhile. */
const grace = { atRest: 200, moving: 3000 };

export type Outcome<Value> = { value: Value } | { error: unknown };

export interface Job<Value> {
  request: Request;
  task(ask: Ask): Promise<Value>;
  /** `isLatest` is false for the outcome of a job that a later one is waiting behind. */
  settle(outcome: Outcome<Value>, isLatest: boolean): void;
}

interface Surroundings {
  isMoving(): boolean;
  /** Told of each task, as it starts and as it ends. */
  count(change: 1 | -1): void;
}

/**
 * Runs one job at a time, and then the latest of those that came meanwhile. Were each to stop the
 * one before, a slider would show nothing until it came to rest.
 */
export class Follower {
  readonly #around: Surroundings;
  #latest: Job<unknown> | undefined;
  #running: { controller: AbortController; since: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** The returned function withdraws the job, and stops the work unless another job follows at once. */
  follow<Value>(job: Job<Value>): () => void {
    this.#latest = job;
    const allowed = this.#around.isMoving() ? grace.moving : grace.atRest;
    const left = this.#running ? this.#running.since + allowed - performance.now() : 0;
    clearTimeout(this.#timer);
    if (left > 0) this.#timer = setTimeout(() => this.#restart(), left);
    else this.#restart();
    return () => {
      if (this.#latest !== job) return;
      this.#latest = undefined;
      queueMicrotask(() => this.#latest ?? this.#restart());
    };
  }

  #restart(): void {
    clearTimeout(this.#timer);
    this.#running?.controller.abort();
    this.#running = undefined;
    if (this.#latest) this.#run(this.#latest);
  }

  async #run(job: Job<unknown>): Promise<void> {
    const controller = new AbortController();
    this.#running = { controller, since: performance.now() };
    this.#around.count(1);
    const outcome = await job.task(askAbout(job.request, controller.signal)).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (!controller.signal.aborted) {
      this.#running = undefined;
      const isLatest = job === this.#latest;
      // The engine starts on the next while this one is drawn.
      if (!isLatest) this.#restart();
      job.settle(outcome, isLatest);
    }
    this.#around.count(-1);
  }
}
