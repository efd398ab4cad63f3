// The C++ module, and the types that its build declares.
import createModule, { type MainModule } from "#core";
import { Refusal } from "./refusal.js";

export type Core = MainModule;

/** What the core's function `Name` gives when it does not refuse. */
export type Result<Name extends keyof Core> = Core[Name] extends (...input: never) => infer Outcome
  ? Extract<Outcome, { value: unknown }>["value"]
  : never;

/** What the core's function `Name` takes at `Position`. */
export type Input<Name extends keyof Core, Position extends number> = Core[Name] extends (
  ...input: infer Inputs
) => unknown
  ? Inputs[Position]
  : never;

/** A warning, or the reason for a refusal. */
export type Message = Extract<ReturnType<Core["memoryUse"]>, { refusal: unknown }>["refusal"];

export function unwrap<Value>(outcome: { value: Value } | { refusal: Message }): Value {
  if ("value" in outcome) return outcome.value;
  throw new Refusal(outcome.refusal.kind, outcome.refusal.message, outcome.refusal);
}

export function instantiate(compiled: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => WebAssembly.instantiate(compiled, imports).then(receive, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}
