import type { ComponentType } from "preact";
import type { ExplorerDocument } from "../document/document";

type Coming = ExplorerDocument | Promise<ExplorerDocument>;

/** A lesson is a file of `content` that exports a list of these as `steps`. */
export interface Step {
  question: string;
  /** The document that it starts from. `before` is the last step's, if the reader has been there. */
  start(before?: ExplorerDocument): Coming;
  /** Whether it starts again when the reader comes back to it, if `before` has changed since. */
  carriesOn?: boolean;
  /** Draws a `Scene`. `useStore` and `useAnswer` give it the step's own document. */
  Body: ComponentType;
  /** What opens in the explorer, if not the step's document as it stands. */
  opens?(document: ExplorerDocument): Coming;
}
