// How the page asks the engine, which runs in a worker.
import {
  disconnect,
  dropSupersededWork,
  forgetSources,
  onRestart,
  send,
  whenIdle,
} from "./calls.js";
import type { Input, Result } from "./core.js";
import type { Model } from "./model.js";
import type { ReadProgress } from "./reading.js";
import { Refusal } from "./refusal.js";
import type { viewOf } from "./report.js";
import type { Request, Subject } from "./request.js";
import type { Table } from "./table.js";

export { dropSupersededWork, onRestart };

/** Each property and method of T, as a function that asks the worker for it. */
export type Asked<T> = {
  [Key in keyof T]: T[Key] extends (...input: infer Input) => infer Output
    ? (...input: Input) => Promise<Output>
    : () => Promise<T[Key]>;
};

/** The core's functions from plain data to plain data. */
type FreeFunctions = {
  [Name in "fitMoments" | "bivariateDensity" | "innerProducts"]: (
    input: Input<Name, 0>,
  ) => Result<Name>;
};

type Subjects = Record<"source" | "edited" | "table", Table> & {
  model: Model;
  view: ReturnType<typeof viewOf>;
  core: FreeFunctions;
};

/** For example, `await ask.model.summary()` or `await ask.table.cells({ rows, columns })`. */
export type Ask = { [Key in Subject]: Asked<Subjects[Key]> };

/** The model was fitted, and has no answer to this question. */
export class QueryRefusal extends Refusal {}

const sourceIds = new WeakMap<Request["source"], number>();
let sourceCount = 0;
let holders = 0;

export function sourceIdOf(source: Request["source"]): number {
  const id = sourceIds.get(source) ?? ++sourceCount;
  sourceIds.set(source, id);
  return id;
}

/**
 * Counts an explorer among the worker's users until the returned function is called. That frees
 * what the worker made of its sources, or ends the worker if no other explorer is left.
 */
export function holdWorker(used: ReadonlySet<number>): () => void {
  holders++;
  return () => {
    if (--holders === 0) dropSupersededWork();
    whenIdle(() => (holders === 0 ? disconnect() : forgetSources(used)));
  };
}

/** Calls reject with a `Refusal`, or with the signal's reason once it is aborted. */
export function askAbout(
  { source, ...rest }: Request,
  signal: AbortSignal,
  onProgress: ReadProgress = () => {},
): Ask {
  const sourceId = sourceIdOf(source);
  async function call(subject: Subject, member: string, input: unknown) {
    const query = { ...rest, sourceId, holders, subject, member, input };
    const given = source.kind === "coming" ? await source.load() : source;
    const reply = await send({ query, source: given, signal, onProgress });
    signal.throwIfAborted();
    if ("refusal" in reply) {
      const Kind =
        reply.hasSubject && (subject === "model" || subject === "view") ? QueryRefusal : Refusal;
      throw new Kind(reply.refusal.kind, reply.refusal.message, reply.refusal);
    }
    return "value" in reply ? reply.value : undefined;
  }
  const about = (subject: Subject) =>
    new Proxy({}, { get: (_, member: string) => (input: unknown) => call(subject, member, input) });
  return {
    source: about("source"),
    edited: about("edited"),
    table: about("table"),
    model: about("model"),
    view: about("view"),
    core: about("core"),
  } as Ask;
}
