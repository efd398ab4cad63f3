import type { ColumnOverview } from "../document/first-model";
import type { Ask } from "../engine/client";

export interface Overview {
  rowCount: number;
  usedCount: number;
  columns: ColumnOverview[];
}

export async function overviewOf(ask: Ask): Promise<Overview> {
  const [rowCount, usedCount, headings, distributions, written] = await Promise.all([
    ask.table.rowCount(),
    ask.table.usedCount(),
    ask.table.columns(),
    ask.table.distributions(),
    ask.table.formulaNames(),
  ]);
  const columns = distributions.map((distribution, i) => ({
    ...distribution,
    kind: headings[i]?.kind ?? "number",
    written: written[i] ?? "",
  }));
  return { rowCount, usedCount, columns };
}
