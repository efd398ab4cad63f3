import { type ExplorerDocument, newDocument, titleOf } from "../../document/document";
import { columnsInFitting } from "../../document/fitting";
import { writtenName } from "../../document/names";
import { withSimulation } from "../../document/simulated";
import { askOf } from "../ask-of";
import type { Drawn } from "./use-samples";

/** The document whose data is the sample that is shown. */
export async function sampleDocument(
  document: ExplorerDocument,
  { shown, rows, response, structure }: Drawn,
): Promise<ExplorerDocument> {
  if (document.source.kind === "simulated") {
    return { ...document, ...withSimulation(document, { sample: shown }), view: "fit" };
  }
  const { formula, fitting, contrasts, level, digits, projector, presenting } = document;
  const name = structure.response.text;
  const terms = formula.slice(formula.indexOf("~"));
  const used = [
    ...columnsInFitting(fitting),
    ...structure.predictors.map((predictor) => predictor.name),
  ];
  const removed = Array.from(terms.matchAll(/-\s*(`[^`]*`|[\p{L}\d._]+)/gu), ([, word]) => word);
  const isKept = (column: string) =>
    column !== name && (used.includes(column) || removed.includes(writtenName(column)));
  const { columns } = await askOf(document).table.snapshot();
  const numbersAt = (cells: Float64Array | null) =>
    cells && Float64Array.from(rows, (row) => cells[row - 1] ?? NaN);
  const kept = columns
    .filter((column) => column.kind === "label" || isKept(column.name))
    .map((column) => ({
      ...column,
      numbers: numbersAt(column.numbers),
      days: numbersAt(column.days),
      codes:
        column.codes.length > 0 ? rows.map((row) => column.codes[row - 1] ?? -1) : column.codes,
    }));
  const drawn = { name, kind: "number" as const, days: null, codes: new Int32Array(), levels: [] };
  const table = { rowCount: rows.length, columns: [...kept, { ...drawn, numbers: response }] };
  return newDocument(
    { kind: "columns", name: `Sample ${shown}, simulated from ${titleOf(document)}`, table },
    {
      formula: `${writtenName(name)} ${terms}`,
      units: document.units.filter(({ column }) => column === name || isKept(column)),
      ...{ fitting, contrasts, level, digits, projector, presenting },
    },
  );
}
