// The cells of a new row that its place in the picture does not give.
import { Refusal } from "../../engine/refusal";
import { heldText, writingOf } from "./cell-texts";
import { computedNote, type Drawn, textsOf } from "./rails";

export function refuseAdding(reason: string): never {
  throw new Refusal("points", `${reason}, so add the row in the Data view.`);
}

/**
 * The other predictors get the values that the picture holds them at, and a weight its column's
 * median. The group is that of the row `neighbour`.
 */
export async function unseenCells(drawn: Drawn, neighbour: number): Promise<Map<string, string>> {
  const { ask, report, picture, document } = drawn;
  const cells = new Map<string, string>();
  const written = async (column: string, value: number) =>
    heldText(value, await writingOf(ask, column, report.rows.row));
  for (const { name, levels, typical } of await ask.model.inputs()) {
    if (name === picture?.predictor.name) continue;
    const computed = computedNote(drawn, name);
    if (computed) refuseAdding(computed);
    if (name === picture?.by?.name) cells.set(name, (await textsOf(ask, name, [neighbour])).join());
    else cells.set(name, levels[typical] ?? (await written(name, typical)));
  }
  const { weights } = document.fitting;
  const isStored = (await ask.edited.columns()).some(({ name }) => name === weights);
  if (weights && isStored && !cells.has(weights)) {
    const { median } = await ask.table.summarize({ column: weights });
    cells.set(weights, await written(weights, median ?? 1));
  }
  return cells;
}
