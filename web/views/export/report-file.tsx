// The report: each chosen view is drawn again, out of sight and at the width of a page.

import { type ComponentType, render } from "preact";
import * as v from "valibot";
import {
  type ExplorerDocument,
  exampleOf,
  type Settings,
  settingsSchema,
  titleOf,
  type View,
} from "../../document/document";
import { reportHtml, stillHtml } from "../../export/report";
import { methodWords } from "../../text/methods";
import { counted, formatCount, listed } from "../../text/numbers";
import { askOf } from "../ask-of";
import { AdoptionNote } from "../compare/adoption-note";
import { partsLoading } from "../controls";
import { MomentsView } from "../moments/moments-view";
import { tabsIn } from "../shell/tabs";
import { Store, StoreContext } from "../store";

export interface ReportPart {
  title: string;
  Content: ComponentType;
  changes: Partial<Settings>;
  /** Whether it is in the report unless the user says otherwise. */
  isUsual: boolean;
}

/** The settings of each view that is reported only once it is set up, or on screen. */
const settingsOf: Partial<Record<View, keyof Settings>> = {
  tests: "tests",
  predict: "predicting",
  compare: "compare",
};

export function reportPartsOf(store: Store, hasRows: boolean): ReportPart[] {
  const document = store.document.value;
  if (document.moments) {
    return [{ title: "Best linear predictor", Content: MomentsView, changes: {}, isUsual: true }];
  }
  const initial = v.parse(settingsSchema, {});
  return tabsIn(store.embedding.value).flatMap(({ view, title, Content }) => {
    const key = settingsOf[view];
    const isSetUp = key && JSON.stringify(document[key]) !== JSON.stringify(initial[key]);
    const part = { title, Content, changes: { view }, isUsual: isSetUp || view === document.view };
    if (view === "fit") return { ...part, isUsual: true };
    if (view === "data") return hasRows && document.dataPane !== "table" ? part : [];
    if (view !== "assumptions") return part;
    if (!hasRows) return [];
    const verdicts = { ...part, changes: { view, check: undefined }, isUsual: true };
    return document.check ? [verdicts, { ...part, title: "One check in detail" }] : verdicts;
  });
}

/** In milliseconds: longer than a view takes to ask its next question once it has an answer. */
const lull = 150;

async function htmlOf(store: Store, { Content, changes }: ReportPart, paper: HTMLElement) {
  // Flat plots print better than a turned box.
  const document = { ...store.document.peek(), ...changes, surface: false, projector: false };
  const own = new Store(document, { ...store.host, isPaper: true });
  own.embedding.value = store.embedding.peek();
  const stop = own.start();
  own.revealed.value = store.revealed.peek();
  let isQuiet = false;
  const watcher = new MutationObserver(() => (isQuiet = false));
  watcher.observe(paper, { subtree: true, childList: true, attributes: true });
  try {
    render(
      <StoreContext.Provider value={own}>
        {changes.view === "fit" && <AdoptionNote />}
        <Content />
      </StoreContext.Provider>,
      paper,
    );
    while (!isQuiet || own.answers.awaited.peek() + partsLoading.peek() > 0) {
      isQuiet = own.answers.awaited.peek() === 0;
      await new Promise((resolve) => setTimeout(resolve, lull));
      if (!paper.isConnected) throw new Error("The dialog was closed.");
    }
    return stillHtml(paper);
  } finally {
    watcher.disconnect();
    render(null, paper);
    stop();
  }
}

async function modelFacts(document: ExplorerDocument): Promise<[string, string][]> {
  const { model, table } = askOf(document);
  const { formula, contrasts, filter, excluded, computed, fitting } = document;
  const { method = "ols", errorCovariance, ...options } = fitting;
  const hasRows = (await model.offers()).includes("rows");
  const { n } = await model.summary();
  const incomplete = hasRows ? (await model.droppedRows()).length : 0;
  const all = hasRows ? (await table.rowCount()) - document.deleted.length : n;
  const rows = [
    `${formatCount(n)}${all > n ? ` of ${formatCount(all)}` : ""} used.`,
    !hasRows && "The model came without them.",
    incomplete > 0 && `${counted(incomplete, "row")} had a missing value.`,
    filter && `Filter: ${filter}.`,
    excluded.length > 0 && `Excluded: ${listed(excluded, 30)}.`,
    document.edits.length + document.deleted.length > 0 && "The table was edited.",
  ];
  const settings = Object.entries({
    ...options,
    ...(errorCovariance && { "error covariance": "given" }),
    ...(contrasts === "sum" && { contrasts }),
  }).map(([name, value]) => `${name}: ${JSON.stringify(value).replace(/"/g, "")}`);
  return [
    ["Model", formula],
    ["Method", [methodWords[method].name, ...settings].join("; ")],
    ["Computed", computed.map(({ name, expression }) => `${name} = ${expression}`).join("; ")],
    ["Rows", rows.filter(Boolean).join(" ")],
  ];
}

/** `paper` is an empty element of the class "report", inside the explorer. */
export async function reportFile(store: Store, parts: readonly ReportPart[], paper: HTMLElement) {
  const document = store.document.peek();
  const { title, question } = document.presenting;
  const example = exampleOf(document);
  const facts: [string, string][] = [
    ["Question", question],
    ["Data", example ? `${example.title}. ${example.about}` : titleOf(document)],
    ["Source", example?.credit ?? ""],
    ...(document.moments ? [] : await modelFacts(document)),
  ];
  const sections = [];
  for (const part of parts) sections.push({ ...part, html: await htmlOf(store, part, paper) });
  const html = reportHtml({
    title: title || titleOf(document),
    facts: facts.filter(([, text]) => text),
    sections,
    sheets: (paper.getRootNode() as ShadowRoot).adoptedStyleSheets,
  });
  return new Blob([html], { type: "text/html" });
}
