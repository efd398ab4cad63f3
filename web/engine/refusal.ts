import { Refusal } from "../read/refusal.js";

export { Refusal, type Span } from "../read/refusal.js";

export const asRefusal = (error: unknown): Refusal =>
  error instanceof Refusal
    ? error
    : new Refusal("internal", `Something went wrong: ${String(error)}`);
