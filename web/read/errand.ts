// One call to a worker that lives only for that call.
import { expose, wrap } from "comlink";
import { Refusal } from "./refusal.js";

/** An Error would lose its fields on the way between threads. */
type Outcome<Value> = { value: Value } | { refusal: Pick<Refusal, "kind" | "message"> };

/** The worker's side. */
export function offer<Input>(task: (input: Input) => Promise<unknown>): void {
  expose(async (input: Input): Promise<Outcome<unknown>> => {
    try {
      return { value: await task(input) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: { kind: error.kind, message: error.message } };
    }
  });
}

/** The page's side. Aborting the signal stops the worker at once. */
export async function errand<Task extends (input: never) => Promise<unknown>>(
  Kind: new () => Worker,
  input: Parameters<Task>[0],
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Task>>> {
  signal?.throwIfAborted();
  const worker = new Kind();
  try {
    const outcome = await new Promise<Outcome<unknown>>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message));
      wrap<(input: unknown) => Outcome<unknown>>(worker)(input).then(resolve, reject);
    });
    if ("refusal" in outcome) throw new Refusal(outcome.refusal.kind, outcome.refusal.message);
    return outcome.value as Awaited<ReturnType<Task>>;
  } finally {
    worker.terminate();
  }
}
