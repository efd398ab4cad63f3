import type { ClassHandle } from "#core";
import type { Core } from "./core.js";
import { Refusal } from "./refusal.js";

/** Something that stays in the module's memory. */
export class Resource<Handle extends ClassHandle> {
  readonly #core: Core;
  readonly #handle: Handle;

  /** @internal */
  constructor(core: Core, handle: Handle) {
    this.#core = core;
    this.#handle = handle;
  }

  /** @internal */
  get core(): Core {
    return this.#core;
  }

  /** @internal */
  get handle(): Handle {
    if (this.#handle.isDeleted()) {
      throw new Refusal("disposed", "This table or model was disposed. Read or fit it again.");
    }
    return this.#handle;
  }

  /** Frees its memory now, and not at garbage collection. */
  dispose(): void {
    if (!this.#handle.isDeleted()) this.#handle.delete();
  }
}
