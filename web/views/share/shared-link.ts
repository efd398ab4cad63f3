import { type ExplorerDocument, hasOwnRows, requestOf, titleOf } from "../../document/document";
import { packedLink } from "../../document/link";
import { askAbout } from "../../engine/client";
import { Refusal } from "../../engine/refusal";
import type { Edit } from "../../engine/table";
import { formatCount } from "../../text/numbers";
import { usedColumns } from "./used-columns";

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

export interface SharedLink {
  url: string;
  /** What it holds of the user's own data, if any. `spare` columns are those that nothing uses. */
  data?: { rows: number; columns: string[]; spare: string[] };
}

/**
 * The link has the cells as they now stand: not the file, the values from before an edit, or the
 * rows that were deleted. It has the spare columns only if `whole`.
 */
export async function sharedLink(
  document: ExplorerDocument,
  { address, whole, signal }: { address: string; whole: boolean; signal: AbortSignal },
): Promise<SharedLink> {
  const { source, deleted } = document;
  if (source.kind === "example" && !hasOwnRows(document)) {
    return { url: `${address}#${await packedLink(document, source)}` };
  }
  const request = requestOf(document);
  const ask = askAbout(request, signal);
  const [headings, rowCount, used] = await Promise.all([
    ask.edited.columns(),
    ask.edited.rowCount(),
    usedColumns(document, ask),
  ]);
  const isShared = (name: string) => whole || used.size === 0 || used.has(name);
  const names = headings.map(({ name }) => name);
  const columns = names.filter(isShared);
  if (rowCount * columns.length > mostCells) refuseLength();

  const blanks = deleted.map(() => "");
  const erasures = names.flatMap((column): Edit[] => {
    if (!isShared(column)) return [{ action: "removeColumn", column }];
    return deleted.length > 0 ? [{ action: "setCells", column, rows: deleted, texts: blanks }] : [];
  });
  const table = await askAbout(
    { ...request, edits: [...document.edits, ...erasures] },
    signal,
  ).edited.snapshot();
  const trimmed = {
    ...document,
    computed: document.computed.filter(({ name }) => isShared(name)),
    references: document.references.filter(({ column }) => isShared(column)),
    units: document.units.filter(({ column }) => isShared(column)),
    // These may name a column that is left out, and show only in a view that has them all.
    ...(whole ? {} : { against: undefined, tried: undefined }),
  };
  const url = `${address}#${await packedLink(trimmed, { kind: "columns", name: titleOf(document), table })}`;
  if (url.length > longestLink) refuseLength();
  const spare = used.size === 0 ? [] : names.filter((name) => !used.has(name));
  return { url, data: { rows: rowCount - deleted.length, columns, spare } };
}

export function iframeSnippet(url: string): string {
  const source = url.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${source}" title="Regression Explorer" width="100%" height="720" style="border: 0" allow="clipboard-write" loading="lazy"></iframe>`;
}
