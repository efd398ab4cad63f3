// Documents whose data is a sample from a true model.
import * as v from "valibot";
import { type ExplorerDocument, newDocument, type Settings } from "./document";
import { formulaOf, type Simulation, simulationSchema } from "./simulation";

/** Unless `settings` has a formula, it fits the true model's own. */
export function simulatedDocument(
  truth: Partial<Simulation> = {},
  settings: Partial<Settings> = {},
): ExplorerDocument {
  const simulation = v.parse(simulationSchema, truth);
  return newDocument(
    { kind: "simulated" },
    { formula: formulaOf(simulation), ...settings, simulation },
  );
}

const columnActions = ["renameColumn", "removeColumn", "addColumn", "setKind"];

/** Those that suit any sample. */
export const columnEdits = ({ edits }: ExplorerDocument) =>
  edits.filter(({ action = "" }) => columnActions.includes(action));

/**
 * The changes that move some dials. What was done to the old sample's rows goes with them, and a
 * formula that was the true model's own follows it.
 */
export function withSimulation(
  document: ExplorerDocument,
  dials: Partial<Simulation>,
): Partial<ExplorerDocument> {
  const simulation = { ...document.simulation, ...dials };
  if (document.source.kind !== "simulated") return { simulation };
  const edits = columnEdits(document);
  return {
    simulation,
    unmoved: undefined,
    ...(document.formula === formulaOf(document.simulation) && { formula: formulaOf(simulation) }),
    ...(edits.length < document.edits.length && { edits }),
    ...(document.excluded.length + document.deleted.length > 0 && { excluded: [], deleted: [] }),
  };
}
