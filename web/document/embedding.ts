// What an embedded explorer shows, and what its reader may change. The host sets this, and it is no
// part of the document, so that neither undo nor other data can take it away.
import { Refusal } from "../engine/refusal";
import { type ExplorerDocument, type View, views } from "./document";

/** The parts of the Fit view. Every other view is one panel. */
export const fitPanels = [
  "plot",
  "equation",
  "table",
  "sentences",
  "details",
  "residuals",
] as const;

export type Panel = "toolbar" | "model" | (typeof fitPanels)[number] | Exclude<View, "fit">;

export const panelsOf = (view: View): readonly Panel[] => (view === "fit" ? fitPanels : [view]);

export const allPanels: readonly Panel[] = ["toolbar", "model", ...views.flatMap(panelsOf)];

/** The fields that each freedom covers. The others, such as the tab or the camera, are always free. */
const covered = {
  model: ["formula", "contrasts", "level", "fitting", "references"],
  rows: ["excluded", "filter"],
  cells: ["edits", "computed", "deleted", "units", "moments", "simulation"],
  source: ["source"],
  display: [
    "digits",
    "confidenceBand",
    "predictionBand",
    "residualSegments",
    "surface",
    "presenting",
    "projector",
  ],
} satisfies Record<string, (keyof ExplorerDocument)[]>;

export type Freedom = keyof typeof covered;

export const allFreedoms = Object.keys(covered) as Freedom[];

export interface Embedding {
  panels: readonly Panel[];
  allow: readonly Freedom[];
}

/** An embedding as attributes or a query have it. A list that is absent has everything. */
export type EmbeddingText = Partial<Record<keyof Embedding, string | null>>;

export const wholeExplorer: Embedding = { panels: allPanels, allow: allFreedoms };

export const showsView = ({ panels }: Embedding, view: View): boolean =>
  panelsOf(view).some((panel) => panels.includes(panel));

function readList<Name extends string>(
  list: keyof Embedding,
  text: string | null | undefined,
  all: readonly Name[],
  groups: Record<string, readonly Name[]>,
): readonly Name[] {
  const meanings = new Map([
    ...all.map((name): [string, readonly Name[]] => [name, [name]]),
    ...Object.entries({ ...groups, all }),
  ]);
  return ((text ?? "all").match(/[^\s,]+/g) ?? []).flatMap((name) => {
    const meant = meanings.get(name);
    if (meant) return meant;
    const known = [...meanings.keys()].join(", ");
    throw new Refusal("embed", `“${list}” cannot name “${name.slice(0, 40)}”. It takes ${known}.`);
  });
}

export function readEmbedding(text: EmbeddingText): Embedding {
  const embedding = {
    panels: readList("panels", text.panels, allPanels, { fit: fitPanels }),
    allow: readList("allow", text.allow, allFreedoms, { none: [] }),
  };
  if (views.some((view) => showsView(embedding, view))) return embedding;
  throw new Refusal("embed", "“panels” names nothing to look at. Add one such as plot or data.");
}

/** Each list that leaves something out, as a name and its text. */
export function writeEmbedding({ panels, allow }: Embedding): [keyof Embedding, string][] {
  const written = <Name>(list: keyof Embedding, chosen: readonly Name[], all: readonly Name[]) => {
    const names = all.filter((name) => chosen.includes(name));
    const text = names.join().replace(fitPanels.join(), "fit") || "none";
    return names.length < all.length ? [[list, text] as [keyof Embedding, string]] : [];
  };
  return [...written("panels", panels, allPanels), ...written("allow", allow, allFreedoms)];
}

/** The document, on a view that the embedding has. */
export function onShownView(document: ExplorerDocument, embedding: Embedding): ExplorerDocument {
  if (showsView(embedding, document.view)) return document;
  return { ...document, view: views.find((view) => showsView(embedding, view)) ?? "fit" };
}

const lockedNames: Record<Freedom, string> = {
  model: "the model",
  rows: "the rows in use",
  cells: "the table",
  source: "the data set",
  display: "the display",
};

/** Questions are free: where to predict from summary statistics, and simulations beside real data. */
function lockable(document: ExplorerDocument, field: keyof ExplorerDocument) {
  if (field === "simulation" && document.source.kind !== "simulated") return undefined;
  return field === "moments" ? { ...document.moments, at: "", atX: "" } : document[field];
}

/** Why the reader may not go from one document to the other, if so. */
export function lockBetween(
  before: ExplorerDocument,
  after: ExplorerDocument,
  { allow }: Embedding,
): Refusal | undefined {
  const differs = (field: keyof ExplorerDocument) =>
    before[field] !== after[field] &&
    JSON.stringify(lockable(before, field)) !== JSON.stringify(lockable(after, field));
  // Other data comes with a model of its own, and needs no freedom but that.
  const needed: Freedom[] = before.source === after.source ? allFreedoms : ["source"];
  const locked = needed.find(
    (freedom) =>
      !allow.includes(freedom) &&
      (before.source !== after.source || covered[freedom].some(differs)),
  );
  return (
    locked && new Refusal("locked", `The author of this page has locked ${lockedNames[locked]}.`)
  );
}
