// The answers that a store's views are waiting for, and what each shows meanwhile.
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Ask, QueryRefusal, sourceIdOf } from "../engine/client";
import { asRefusal, type Refusal } from "../engine/refusal";
import type { Request } from "../engine/request";
import { Follower, type Outcome } from "./follower";

/** The latest good `value` stays while a newer one is pending, or its model or input was refused. */
export interface Answer<Value> {
  value?: Value;
  /** What `value` was computed from. */
  request?: Request;
  error?: Refusal;
  pending: boolean;
  /** Whether `value` is one frame of a stream of changes, with the next on its way. */
  flowing?: boolean;
}

export class Answers {
  /** How many are awaited. */
  readonly awaited = signal(0);
  /** How many have been shown with the next already awaited. */
  readonly flowed = signal(0);
  /** What was asked about, and so what the worker may have cached. */
  readonly sourceIds = new Set<number>();
  readonly #followers = new WeakMap<object, Follower>();
  readonly #moving: ReadonlySignal<boolean>;
  readonly #surroundings = {
    isMoving: () => this.#moving.peek(),
    count: (change: number) => {
      this.awaited.value = this.awaited.peek() + change;
    },
  };

  constructor(moving: ReadonlySignal<boolean>) {
    this.#moving = moving;
  }

  /**
   * Runs `task` and puts its outcome in `target`. The returned function withdraws it. One that is
   * followed at once by another for the same target may still finish, and be shown meanwhile.
   */
  follow<Value>(
    request: Request,
    task: (ask: Ask) => Promise<Value>,
    target: { value: Answer<Value>; peek(): Answer<Value> },
  ): () => void {
    const follower = this.#followers.get(target) ?? new Follower(this.#surroundings);
    this.#followers.set(target, follower);
    if (!target.peek().pending) target.value = { ...target.peek(), pending: true };
    this.sourceIds.add(sourceIdOf(request.source));
    const settle = (outcome: Outcome<Value>, isLatest: boolean) => {
      if ("value" in outcome) {
        target.value = { value: outcome.value, request, pending: !isLatest, flowing: !isLatest };
        if (!isLatest) this.flowed.value++;
      } else if (isLatest) {
        const earlier = target.peek().request;
        // An answer about another model would pass for this one's, which is on show. A drag keeps its plot.
        const isOutlived =
          outcome.error instanceof QueryRefusal && earlier !== request && !this.#moving.peek();
        const last = earlier?.source === request.source && !isOutlived ? target.peek() : {};
        target.value = { ...last, error: asRefusal(outcome.error), pending: false, flowing: false };
      }
    };
    return follower.follow({ request, task, settle });
  }
}
