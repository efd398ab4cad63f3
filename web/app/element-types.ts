// What "regression-explorer/element" declares to a TypeScript program. docs/embedding.md explains it.
import type { Model } from "../engine/model.js";

/** One read from an element has every setting. One that is given to it needs only these few. */
export interface ElementDocument {
  /** An example's id. */
  example?: string;
  /** A table as text, such as CSV. */
  data?: string;
  formula?: string;
  view?: string;
  [setting: string]: unknown;
}

export interface FitDetail extends Pick<Model, "coefficients" | "summary" | "warnings"> {
  formula: string;
}

export interface RefusalDetail {
  kind: string;
  message: string;
}

export interface LessonDetail {
  lesson: string;
  /** From 1. */
  step: number;
}

export interface ElementEvents {
  fit: CustomEvent<FitDetail>;
  refusal: CustomEvent<RefusalDetail>;
  lesson: CustomEvent<LessonDetail>;
}

export interface RegressionExplorerElement extends HTMLElement {
  /** Undefined until the element has loaded, unless one was set. */
  document: ElementDocument | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "regression-explorer": RegressionExplorerElement;
  }
  /** The events bubble, so any element may hear them. */
  interface GlobalEventHandlersEventMap extends ElementEvents {}
}
