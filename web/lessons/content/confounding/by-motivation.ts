import type { ExplorerDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Plot } from "../../../plots/description";
import { type Fitted, fittedPlot } from "../../fitted";

const thirds = ["low", "middling", "high"];

/** Marks against tutoring, on fixed axes. */
export function marksPlot(fit: Fitted, document: ExplorerDocument): Plot {
  const base = fittedPlot(fit, document);
  return { ...base, x: { ...base.x, domain: [1, 15] }, y: { ...base.y, domain: [25, 95] } };
}

/** The same, with each student's third of motivation as the dot's colour and shape. */
export async function byMotivation({ table }: Ask, plot: Plot): Promise<Plot> {
  const { columns } = await table.points({ columns: ["third"] });
  const groups = Int32Array.from(columns[0] ?? []);
  return {
    ...plot,
    summary: `${plot.summary} The points are marked by motivation.`,
    legend: { title: "Motivation", levels: thirds },
    layers: plot.layers.map((layer) => (layer.mark === "points" ? { ...layer, groups } : layer)),
  };
}
