// Changes to a column that need the engine's word on what names it, or on what it holds.

import {
  editsBeforeKind,
  expressionsIn,
  type Removal,
  type Shape,
  type TypedCells,
  withCells,
  withKind,
  withRenamed,
} from "../../document/data-edits";
import type { ExplorerDocument } from "../../document/document";
import { firstFormula } from "../../document/first-model";
import { formulaOf } from "../../document/model-edits";
import type { Ask } from "../../engine/client";
import type { ColumnKind } from "../../engine/table";
import { knownColumns } from "../../text/terms";
import { askOf } from "../ask-of";
import { mentions } from "../mentions";
import { overviewOf } from "../overview";
import type { Store } from "../store";

const rewritten = (document: ExplorerDocument, ask: Ask, column: string, name: string) =>
  Promise.all(expressionsIn(document).map((text) => ask.source.renamedIn({ text, column, name })));

export const renamed = async (document: ExplorerDocument, ask: Ask, column: string, name: string) =>
  withRenamed(
    document,
    column,
    name,
    await rewritten(document, ask, column, name),
    knownColumns(await ask.table.columns()),
  );

export async function shapeOf({ edited }: Ask): Promise<Shape> {
  const [rowCount, columns] = await Promise.all([edited.rowCount(), edited.columns()]);
  return { rowCount, names: columns.map(({ name }) => name) };
}

/** Whether none of the columns has a value yet. */
export async function areEmpty(ask: Ask, cells: TypedCells[]): Promise<boolean> {
  const all = await ask.edited.distributions();
  return all.every(
    ({ name, distinct }) => distinct === 0 || cells.every(({ column }) => column !== name),
  );
}

/** Each column takes its first text as its name, and the others as its cells. */
export async function withNamedCells(document: ExplorerDocument, ask: Ask, cells: TypedCells[]) {
  const below = cells.map(({ column, rows, texts }) => ({
    column,
    rows: rows.slice(0, -1),
    texts: texts.slice(1),
  }));
  let changes = withCells(document, await shapeOf(ask), below);
  for (const { column, texts } of cells) {
    const name = texts[0]?.trim();
    if (!name || name === column) continue;
    changes = { ...changes, ...(await renamed({ ...document, ...changes }, ask, column, name)) };
  }
  return changes;
}

/** Gives how many cells could not be of the new kind, and became missing. */
export async function changeKind(store: Store, column: string, kind: ColumnKind): Promise<number> {
  let lost = 0;
  await store.changeData(async (document) => {
    const before = askOf({ ...document, edits: editsBeforeKind(document, column) }).edited;
    const kindBefore = (await before.columns()).find(({ name }) => name === column)?.kind;
    const changes = withKind(document, column, kind, kindBefore);
    const { missing } = await before.distribution({ column });
    lost = (await askOf({ ...document, ...changes }).edited.distribution({ column })).missing;
    lost -= missing;
    return changes;
  });
  return lost;
}

/** The formula loses the terms that use the columns. Without its response, it starts afresh. */
async function formulaWithout(formula: string, ask: Ask, columns: string[]): Promise<string> {
  const outline = await ask.table.outline(formula).catch(() => undefined);
  const stays = (variable: { columns: string[] }) =>
    !variable.columns.some((name) => columns.includes(name));
  if (outline && stays(outline.response)) {
    return formulaOf({ ...outline, terms: outline.terms.filter((term) => term.every(stays)) });
  }
  const overview = await overviewOf(ask);
  return firstFormula(overview.columns.filter(({ name }) => !columns.includes(name)));
}

export async function removalOf(
  document: ExplorerDocument,
  ask: Ask,
  column: string,
): Promise<Removal> {
  const texts = expressionsIn(document);
  const columns = new Set([column]);
  let [inFormula, dropsFilter] = [false, false];
  // The loop also reaches the columns that it adds.
  for (const gone of columns) {
    const [formula, filter, ...computed] = await Promise.all(
      texts.map((text) => mentions(ask, text, gone)),
    );
    inFormula ||= Boolean(formula);
    dropsFilter ||= Boolean(filter);
    for (const [i, { name }] of document.computed.entries()) if (computed[i]) columns.add(name);
  }
  const all = [...columns];
  const formula = inFormula ? await formulaWithout(document.formula, ask, all) : document.formula;
  return { columns: all, dropsFilter, formula };
}
