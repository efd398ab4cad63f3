import { type ExplorerDocument, requestOf } from "../document/document";
import { type Ask, askAbout } from "../engine/client";

/** Asks about any document, such as one with a change that is being tried. Nothing supersedes it. */
export const askOf = (document: ExplorerDocument): Ask =>
  askAbout(requestOf(document), new AbortController().signal);
