// Puts a fit's pictures on a scale of probability.

import type { Report } from "../../engine/report";
import type { Axis, Layer, Plot } from "../../plots/description";
import { jittered } from "../../plots/jitter";
import { counted } from "../../text/numbers";
import { eventText, probabilityTitle } from "../../text/outcomes";

type Structure = Report["structure"];

export const probabilityAxis = (structure: Structure): Axis => ({
  name: structure.response.text,
  title: probabilityTitle(structure),
  include: [0, 1],
});

/** Zeros and ones are spread a little, and always alike, so that their numbers can be seen. */
function spread(layer: Layer, reach: number): Layer {
  if (layer.mark !== "points") return layer;
  return { ...layer, unspread: layer.y, y: jittered(layer.y, layer.rows, reach, "y") };
}

export function onProbabilityScale(plot: Plot, structure: Structure, count: number): Plot {
  const { response, isSeparated } = structure;
  const subject = `${eventText(response)} against ${plot.x.name ?? plot.x.title}`;
  const points = counted(count, "point");
  const withoutFit = `Plot of ${subject}. ${points}.`;
  const byLevel = (): Plot => ({
    ...plot,
    summary: withoutFit,
    y: { title: response.text, scale: "category", levels: response.levels },
    layers: plot.layers.flatMap((layer) =>
      layer.mark === "points"
        ? spread(
            {
              ...layer,
              y: isSeparated ? layer.y : Float64Array.from(layer.groups ?? []),
              fitted: undefined,
            },
            0.3,
          )
        : [],
    ),
  });
  if (response.levels.length > 0 && isSeparated) return byLevel();
  return {
    ...plot,
    summary: `Fitted probability of ${response.levels.length > 0 ? "each level of " : ""}${subject}. ${points}.`,
    withoutFit,
    dataAlone: response.levels.length > 0 ? byLevel : undefined,
    y: probabilityAxis(structure),
    legend:
      response.levels.length > 0 ? { title: response.text, levels: response.levels } : plot.legend,
    layers: response.level === null ? plot.layers : plot.layers.map((layer) => spread(layer, 0.05)),
  };
}

/** What the dots are, where they are not the plain data or its partial residuals. */
export function dotsNote(structure: Structure, isHeld: boolean): string | undefined {
  const { link, response, isSeparated } = structure;
  if (link === "identity") return undefined;
  if (link === "log") return isHeld ? "The dots are the counts, rescaled to those values." : "";
  if (response.levels.length > 0)
    return isSeparated ? "" : "Each row is a dot on its own level’s curve.";
  return response.level === null
    ? "The dots are the observed proportions."
    : `Rows with ${eventText(response)} are at 1 and the others at 0, spread a little to be seen.`;
}
