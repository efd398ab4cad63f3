// The worker, and the calls that wait for it. Every element on a page shares the one worker.
import { proxy, type Remote, wrap } from "comlink";
import type { Reply } from "./answerer.js";
import { compileCore } from "./binary.js";
import type { ReadProgress } from "./reading.js";
import { Refusal } from "./refusal.js";
import type { DataSource, Query } from "./request.js";
import type { WorkerApi } from "./worker.js";
import EngineWorker from "./worker.js?worker&inline";

interface Connection {
  worker: Worker;
  api: Remote<WorkerApi>;
  started: Promise<void>;
  /** The ids of the sources that it was given, and has not asked for again. */
  given: Set<number>;
}

export interface Call {
  query: Query;
  source: DataSource;
  signal: AbortSignal;
  onProgress: ReadProgress;
}

interface Waiting extends Call {
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
  hasFailed?: boolean;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let connection: Connection | undefined;
/** One message is under way at a time, so that a call which is superseded meanwhile is never sent. */
let waiting: Waiting[] = [];
let running: { calls: Waiting[]; interrupt: (reason: unknown) => void } | undefined;
let isWorking = false;
const chores: (() => void)[] = [];
const restartListeners = new Set<(message: string) => void>();

/** Tells `listener` of each worker that failed and was replaced, until the returned function is called. */
export function onRestart(listener: (message: string) => void): () => void {
  restartListeners.add(listener);
  return () => restartListeners.delete(listener);
}

function tellOfRestart(cause: string): void {
  const message = `The calculation ${cause}, and was started again. Your work is safe.`;
  for (const listener of restartListeners) listener(message);
}

export function disconnect(): void {
  connection?.worker.terminate();
  connection = undefined;
}

export function forgetSources(ids: ReadonlySet<number>): void {
  connection?.api.forget(ids);
}

function connect(): Connection {
  const worker = new EngineWorker();
  const api = wrap<WorkerApi>(worker);
  worker.onerror = (event) => running?.interrupt(new Error(event.message));
  compiled ??= compileCore();
  compiled.catch(() => (compiled = undefined));
  return { worker, api, started: compiled.then((module) => api.start(module)), given: new Set() };
}

/** The replies to the first few calls. */
async function exchange(first: Call, calls: Call[]): Promise<Reply[]> {
  connection ??= connect();
  const { api, started, given } = connection;
  await started;
  const queries = calls.map(({ query }) => query);
  const { query, source, onProgress } = first;
  const replies = await (given.has(query.sourceId)
    ? api.answer(queries)
    : api.answer(queries, source, source.kind === "text" ? proxy(onProgress) : undefined));
  given.add(query.sourceId);
  const last = replies.at(-1);
  if (!last || !("needsSource" in last)) return replies;
  given.delete(queries[replies.length - 1]?.sourceId ?? 0);
  return replies.slice(0, -1);
}

const crash = (error: unknown) =>
  new Refusal(
    "crashed",
    `The calculation stopped (${error instanceof Error ? error.message : "no reason given"}). ` +
      "Your work is safe. Try again, or try fewer rows or a simpler model.",
  );

/** Cells cost next to nothing, and the grid is blank without them. */
const urgencyOf = ({ query }: Call) => Number(query.member === "cells");

const isOutOfMemory = (reply: Reply) => "refusal" in reply && reply.refusal.kind === "outOfMemory";

/**
 * A worker that fails is replaced, and each call is tried once more, on its own. So is one that
 * runs out of memory, since a new one has no other tables and models to hold.
 */
async function sendWaiting(): Promise<void> {
  for (const { signal, reject } of waiting) if (signal.aborted) reject(signal.reason);
  waiting = waiting.filter(({ signal }) => !signal.aborted);
  waiting.sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const [first] = waiting;
  if (!first) return;
  const calls = waiting.splice(0, first.hasFailed ? 1 : waiting.length);
  function replace(cause?: string) {
    // With no module, there was nothing to start again.
    if (cause && compiled) tellOfRestart(cause);
    disconnect();
    for (const call of calls) call.hasFailed = true;
  }
  try {
    const replies = await new Promise<Reply[]>((resolve, interrupt) => {
      running = { calls, interrupt };
      exchange(first, calls).then(resolve, interrupt);
    });
    if (!first.hasFailed && replies.some(isOutOfMemory)) replace("ran out of memory");
    else for (const reply of replies) calls.shift()?.resolve(reply);
  } catch (error) {
    const isCancelled = calls.some(({ signal }) => signal.aborted && signal.reason === error);
    if (first.hasFailed && !first.signal.aborted) calls.shift()?.reject(crash(error));
    replace(isCancelled ? undefined : "stopped unexpectedly");
  }
  running = undefined;
  waiting = [...calls, ...waiting];
}

async function work(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  // Calls that are made together go together.
  await undefined;
  while (waiting.length > 0) await sendWaiting();
  for (const chore of chores.splice(0)) chore();
  isWorking = false;
}

export function send(call: Call): Promise<Reply> {
  return new Promise((resolve, reject) => {
    waiting.push({ ...call, resolve, reject });
    work();
  });
}

/** Runs `chore` when no call is waiting. */
export function whenIdle(chore: () => void): void {
  chores.push(chore);
  work();
}

/** Stops the worker if what it is doing is no longer wanted. */
export function dropSupersededWork(): void {
  const dropped = running?.calls.find(({ signal }) => signal.aborted);
  if (dropped) running?.interrupt(dropped.signal.reason);
}
