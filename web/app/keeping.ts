// Which documents the browser keeps, and the address of each.
import { type ExplorerDocument, hasOwnRows, isNamed, type Source } from "../document/document";
import { lessonLink } from "../document/lesson-link";
import { packedLink } from "../document/link";
import { plainLink } from "../document/plain-link";
import { newRowCount } from "../document/predicting";
import { Refusal } from "../engine/refusal";
import { loadWork, newPlace, type Place, saveWork } from "./storage";

/** A larger file is kept only once it is edited, since its owner has it. */
const largestKeptUnedited = 20e6;

/** Each source that is opened gets a place of its own, so opening one never overwrites another. */
const places = new WeakMap<Source, Place>();

export const placeOf = ({ source }: ExplorerDocument): Place | undefined => places.get(source);

export async function keptDocument(id: string): Promise<ExplorerDocument> {
  const kept = await loadWork(id).catch(() => undefined);
  if (!kept) {
    throw new Refusal(
      "link",
      "This address names work that is kept only in the browser where it was made, and it is not here. To send a model to someone, use Share.",
    );
  }
  places.set(kept.document.source, kept.place);
  return kept.document;
}

function isWorthKeeping(document: ExplorerDocument): boolean {
  const { source, edits, computed, predicting, fitting } = document;
  const text = source.kind === "text" ? source.file.text : "";
  const isLarge = text instanceof Blob && text.size > largestKeptUnedited;
  return (
    places.has(source) ||
    fitting.errorCovariance !== undefined ||
    edits.length + computed.length + newRowCount(predicting) > 0 ||
    (hasOwnRows(document) && !isLarge)
  );
}

/** The user's rows never go into the address: they are kept, and it names their place instead. */
export async function addressOf(document: ExplorerDocument, isChanged: boolean): Promise<string> {
  const { source } = document;
  if (document.lesson !== undefined) return lessonLink(document);
  if (!isWorthKeeping(document)) {
    return isNamed(source) ? (plainLink(document) ?? packedLink(document, source)) : "";
  }
  const place = places.get(source) ?? newPlace();
  places.set(source, place);
  if (isChanged) await saveWork(document, place);
  return `work=${place.id}`;
}
