import { type ExplorerDocument, hasOwnRows, requestOf, titleOf } from "../../document/document";
import { packedLink } from "../../document/link";
import { askAbout } from "../../engine/client";
import { Refusal } from "../../engine/refusal";
import { counted, formatCount } from "../../text/numbers";

/** Chrome opens no longer address. */
const longestLink = 2_000_000;
/** Even the most repetitive data would not pack into that. */
const mostCells = 2_000_000;

function refuseLength(): never {
  throw new Refusal(
    "limit",
    `This data does not fit in a link, which is limited to ${formatCount(longestLink)} characters. Send the file and the formula instead.`,
  );
}

/**
 * A link to the document, and what it holds. The link has the cells as they now stand: not the
 * file, the values from before an edit, or the rows that were deleted.
 */
export async function sharedLink(document: ExplorerDocument, address: string, signal: AbortSignal) {
  const { source, deleted, edits } = document;
  if (source.kind === "example" && !hasOwnRows(document)) {
    return {
      url: `${address}#${await packedLink(document, source)}`,
      holds: "the example’s name, the model and the view",
    };
  }
  const request = requestOf(document);
  const { edited } = askAbout(request, signal);
  const [columns, rowCount] = await Promise.all([edited.columns(), edited.rowCount()]);
  if (rowCount * columns.length > mostCells) refuseLength();

  const blanks = deleted.map(() => "");
  const erasures =
    deleted.length === 0
      ? []
      : columns.map(({ name }) => ({ column: name, rows: deleted, texts: blanks }));
  const table = await askAbout(
    { ...request, edits: [...edits, ...erasures] },
    signal,
  ).edited.snapshot();
  const url = `${address}#${await packedLink(document, { kind: "columns", name: titleOf(document), table })}`;
  if (url.length > longestLink) refuseLength();
  return {
    url,
    holds: `your data (all ${counted(rowCount - deleted.length, "row")} and ${counted(columns.length, "column")}), the model and the view. Anyone who has it can read the data`,
  };
}

export function iframeSnippet(url: string): string {
  const source = url.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="Regression Explorer" width="100%" height="720" style="border: 0" allow="clipboard-write" loading="lazy"></iframe>`;
}
