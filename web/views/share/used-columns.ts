import { type ExplorerDocument, requestOf } from "../../document/document";
import { columnsInFitting } from "../../document/fitting";
import { columnsIn } from "../../document/model-edits";
import type { Ask } from "../../engine/client";
import { verdictsOf } from "../assumptions/verdicts";
import { usedInCompare } from "../compare/used-columns";
import { mentions } from "../mentions";

/**
 * The columns that the formula, the filter and the time order need, with those that their computed
 * columns need in turn. A name that is only mentioned, as in `y ~ . - x`, is needed too.
 */
export async function usedColumns(document: ExplorerDocument, ask: Ask): Promise<Set<string>> {
  const { formula, filter, computed } = document;
  const [columns, written] = await Promise.all([ask.table.columns(), ask.table.formulaNames()]);
  const outline = await ask.table.outline(formula).catch(() => undefined);
  const used = new Set([
    ...(outline ? columnsIn(outline) : []),
    ...columnsInFitting(document.fitting),
  ]);

  async function addMentioned(text: string) {
    for (const [i, { name }] of columns.entries()) {
      if (used.has(name) || !text.includes(written[i] ?? name)) continue;
      if (await mentions(ask, text, name)) used.add(name);
    }
  }
  await addMentioned(formula);
  await addMentioned(filter);
  const compared = await usedInCompare(document, ask);
  for (const name of compared.columns) used.add(name);
  for (const text of compared.texts) await addMentioned(text);
  if (document.view === "assumptions") {
    if (document.against) used.add(document.against);
    await addMentioned(document.tried?.before.formula ?? "");
    for (const name of columnsInFitting(document.tried?.before.fitting ?? {})) used.add(name);
  }
  // The time order may have been recognised, and not chosen.
  const verdicts = await verdictsOf(ask, requestOf(document), document).catch(() => []);
  const time = verdicts.find(({ check }) => check === "independence")?.column ?? document.time;
  if (time) used.add(time);
  if (document.cluster) used.add(document.cluster);
  // A computed column uses only those before it.
  for (const { name, expression } of [...computed].reverse()) {
    if (used.has(name)) await addMentioned(expression);
  }
  return used;
}
