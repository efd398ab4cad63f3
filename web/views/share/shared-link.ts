import { withNames } from "../../document/describing";
import { type ExplorerDocument, hasOwnRows, requestOf } from "../../document/document";
import { isHosted } from "../../document/hosted";
import { packedLink } from "../../document/link";
import { newRowCount, type Predicting } from "../../document/predicting";
import { handedOut } from "../../document/presenting";
import { type Ask, askAbout } from "../../engine/client";
import { Refusal } from "../../engine/refusal";
import { counted, formatCount, listed } from "../../text/numbers";
import {
  guessingWithout,
  partialTermInUse,
  predictingInUse,
  presentingWithout,
  simulatingInUse,
  testsInUse,
} from "./leftovers";
import { modelOnly } from "./model-only";
import { isLocal } from "./published";
import { snapshotOf } from "./snapshot";
import { usedColumns } from "./used-columns";

/** Chrome opens no longer address. */
const longestLink = 2_000_000;
/** Even the most repetitive data would not pack into that. */
const mostCells = 2_000_000;

function refuseLength(): never {
  throw new Refusal(
    "limit",
    `These rows do not fit in a link, which is limited to ${formatCount(longestLink)} characters. Send the fitted model alone, or save them as a file.`,
  );
}

/** What a link has of the data: the name of an example or a hosted file, the rows, or only their fit. */
export type Holding = "name" | "rows" | "model";

/** Those that suit the document, each with its words. The first is the default. */
export function holdingsOf(document: ExplorerDocument): [Holding, string][] {
  const modelAlone: [Holding, string] = ["model", "No rows, only the fitted model"];
  if (document.source.kind === "model") return [modelAlone];
  if (document.moments) return [["rows", "The summary statistics"]];
  if (hasOwnRows(document)) return [["rows", "The rows"], modelAlone];
  if (document.source.kind === "simulated") return [["name", "The true model and its seed"]];
  if (!isHosted(document.source)) return [["name", "The example’s name"]];
  return [["name", "The file’s address"], ["rows", "A copy of its rows"], modelAlone];
}

export interface SharedLink {
  url: string;
  /** What it holds, in sentences. */
  contents: string;
  /** The columns that nothing uses. */
  spare: string[];
}

export interface Sharing {
  address: string;
  holding: Holding;
  /** Whether a link with rows has the spare columns too. */
  whole: boolean;
  signal: AbortSignal;
}

type Made = Omit<SharedLink, "url"> & { link: string; predicting?: Predicting };

async function namingLink(document: ExplorerDocument): Promise<Made | undefined> {
  const { source } = document;
  if (source.kind === "example" || source.kind === "simulated") {
    const contents =
      source.kind === "example"
        ? "It holds the example’s name, the model and the view."
        : "It holds the true model and its seed, the fitted model and the view. Everyone who opens it gets the same sample.";
    return { link: await packedLink(document, source), contents, spare: [] };
  }
  if (!isHosted(source)) return undefined;
  const { address, host } = source.hosted;
  const caveat = isLocal(address)
    ? "Others cannot reach that address: send a copy of the rows."
    : "It works for as long as the file is there, and says so if the file changes.";
  const contents = `It holds the address of the file at ${host}, the model and the view. ${caveat}`;
  return { link: await packedLink(document, source), contents, spare: [] };
}

/** Without the settings that name a column which is left out. */
async function trimmed(
  document: ExplorerDocument,
  gone: ReadonlySet<string>,
  ask: Ask,
): Promise<ExplorerDocument> {
  if (gone.size === 0) return document;
  const { computed, references, units, presenting, compare, view } = document;

  return {
    ...document,
    computed: computed.filter(({ name }) => !gone.has(name)),
    references: references.filter(({ column }) => !gone.has(column)),
    units: units.filter(({ column }) => !gone.has(column)),
    describing: withNames(document.describing, (name) => (gone.has(name) ? undefined : name)),
    tests: await testsInUse(document, ask),
    simulating: await simulatingInUse(document.simulating, ask),
    predicting: predictingInUse(document.predicting, (name) => !gone.has(name)),
    presenting: presentingWithout(presenting, gone),
    guessing: guessingWithout(document.guessing, gone),
    partialTerm: await partialTermInUse(document, ask),
    compare: { ...compare, along: gone.has(compare.along ?? "") ? undefined : compare.along },
    ...(view !== "assumptions" && { against: undefined, tried: undefined }),
  };
}

async function rowsLink(document: ExplorerDocument, { whole, signal }: Sharing): Promise<Made> {
  const ask = askAbout(requestOf(document), signal);
  const [headings, rowCount, used] = await Promise.all([
    ask.edited.columns(),
    ask.edited.rowCount(),
    usedColumns(document, ask),
  ]);
  const isSpare = (name: string) => used.size > 0 && !used.has(name);
  const names = headings.map(({ name }) => name);
  const computed = document.computed.map(({ name }) => name);
  const gone = new Set(whole ? [] : [...names, ...computed].filter(isSpare));
  const kept = names.filter((name) => !gone.has(name));
  if (rowCount * kept.length > mostCells) refuseLength();
  const source = await snapshotOf(document, names, kept, signal);
  const rows = counted(rowCount - document.deleted.length, "row");
  const sent = await trimmed(document, gone, ask);
  return {
    link: await packedLink(sent, source),
    predicting: sent.predicting,
    contents: `It holds ${rows} of ${listed(kept)}, with the model and the view. Anyone who has it can read that data.`,
    spare: [...names, ...computed].filter(isSpare),
  };
}

async function modelLink(document: ExplorerDocument, { signal }: Sharing): Promise<Made> {
  const rowless = await modelOnly(document, askAbout(requestOf(document), signal));
  return {
    link: await packedLink(rowless, rowless.source),
    predicting: rowless.predicting,
    contents:
      "It holds the fitted model and no rows: its coefficients and their errors, and each predictor’s range, typical values and levels. It shows the fit and predicts, with no residual plots.",
    spare: [],
  };
}

export async function sharedLink(own: ExplorerDocument, sharing: Sharing): Promise<SharedLink> {
  const document = handedOut(own);
  const {
    link,
    predicting = document.predicting,
    ...about
  } = (sharing.holding === "name" && (await namingLink(document))) ||
  (await (sharing.holding === "model" ? modelLink : rowsLink)(document, sharing));
  const url = `${sharing.address}#${link}`;
  if (url.length > longestLink) refuseLength();
  if (document.moments) return { url, ...about, contents: "It holds the summary statistics." };
  const pasted = newRowCount(predicting);
  const more =
    pasted > 0 ? ` It also holds your ${counted(pasted, "new row")} to predict for.` : "";
  const hasMatrix = document.fitting.errorCovariance && sharing.holding !== "model";
  const matrix = hasMatrix ? " It also holds your errors’ covariance matrix." : "";
  return { url, ...about, contents: about.contents + more + matrix };
}
