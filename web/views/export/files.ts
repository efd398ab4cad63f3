// Gathers what each file needs from the engine.
import type { ExplorerDocument } from "../../document/document";
import { asData, pastedRows } from "../../document/new-rows";
import type { Ask } from "../../engine/client";
import { pause } from "../../engine/pause";
import { commaSeparated } from "../../export/delimited";
import { headerWithFit, type NamedValues, rowsWithFit } from "../../export/fitted-rows";
import { rowsAt } from "../data/grid/row-numbers";

/** Excel takes a CSV file for UTF-8 only if it starts with a byte order mark. */
export const csvFile = (parts: BlobPart[]): Blob =>
  new Blob(["\ufeff", ...parts], { type: "text/csv" });

/** A method gives those of these that it has. */
const fitColumns = [
  "fitted",
  "link",
  "residual",
  "pearson",
  "deviance",
  "leverage",
  "standardized",
  "cooksDistance",
  "normalized",
  "weight",
] as const;

/** A multinomial model's probability of each level, on the fitted `rows`. */
async function levelColumns(
  { predicting }: ExplorerDocument,
  { model, table }: Ask,
  rows: Int32Array,
): Promise<NamedValues[]> {
  if (!(await model.offers()).includes("levels")) return [];
  const inputs = await model.inputs();
  const columns = await Promise.all(
    inputs.map(async ({ name }) => {
      const values = await table.values(name);
      return { column: name, texts: Array.from(rows, (row) => String(values[row - 1])) };
    }),
  );
  const fitted = asData(pastedRows(inputs, { ...predicting, columns }));
  const { levels = [], probabilities = [] } = await model.predict({ rows: fitted });
  // With no predictors there is one prediction for all.
  const at = (i: number) => probabilities[inputs.length > 0 ? i : 0];
  return levels.map((level, k) => [`P(${level})`, Array.from(rows, (_, i) => at(i)?.[k] ?? null)]);
}

/** Writing this many takes less than a frame. */
const cellsInPart = 30_000;

export async function dataFile(
  document: ExplorerDocument,
  ask: Ask,
  withFit: boolean,
): Promise<Blob> {
  const [rowCount, columns] = await Promise.all([ask.table.rowCount(), ask.table.columns()]);
  const names = columns.map(({ name }) => name);
  const fit = withFit ? await ask.model.rows({ columns: fitColumns }) : undefined;
  const added = fitColumns.flatMap((name): NamedValues[] =>
    fit?.[name] ? [[name, fit[name]]] : [],
  );
  if (fit) added.push(...(await levelColumns(document, ask, fit.row)));

  const header = headerWithFit(names, added);
  const count = rowCount - document.deleted.length;
  const step = Math.ceil(cellsInPart / header.length);
  async function blockAt(start: number) {
    const rows = rowsAt(document.deleted, start, Math.min(start + step, count));
    const cells = await ask.table.cells({ rows, columns: names });
    return { rows, data: cells.columns.map(({ numbers, texts }) => numbers ?? texts) };
  }
  const parts = [new Blob([commaSeparated([header]), "\n"])];
  // The worker gathers each block while the one before is written.
  for (let start = 0, coming = blockAt(0); start < count; start += step) {
    const { rows, data } = await coming;
    if (start + step < count) coming = blockAt(start + step);
    await pause();
    const text = commaSeparated(rowsWithFit(rows, data, fit?.row ?? new Int32Array(), added));
    parts.push(new Blob([text, "\n"]));
  }
  return csvFile(parts);
}
