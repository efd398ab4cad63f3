import { type ExplorerDocument, hasOwnRows } from "../../document/document";
import { savedFile } from "../../document/saved-file";
import { Refusal } from "../../engine/refusal";
import { formatCount } from "../../text/numbers";
import { askOf } from "../ask-of";
import { snapshotOf } from "./snapshot";

/** At up to 20 characters each, more could pass the limit on a file that is opened. */
const mostCells = 20_000_000;

/** The whole document, with every column. It needs no network, so a hosted file's rows are in it. */
export async function documentFile(document: ExplorerDocument): Promise<Blob> {
  const { source } = document;
  const isAtHand = source.kind === "example" || source.kind === "simulated";
  if (source.kind === "model" || (isAtHand && !hasOwnRows(document)))
    return savedFile(document, source);
  const { edited } = askOf(document);
  const names = (await edited.columns()).map(({ name }) => name);
  if ((await edited.rowCount()) * names.length > mostCells) {
    throw new Refusal(
      "limit",
      `A saved document is limited to ${formatCount(mostCells)} cells. Keep the data’s own file instead.`,
    );
  }
  return savedFile(
    document,
    await snapshotOf(document, names, names, new AbortController().signal),
  );
}
