import type { ExplorerDocument } from "../../document/document";
import { counted, formatNumber, listed } from "../../text/numbers";
import { allBreaks, breaks, lawNames } from "./parts";
import type { Drawn } from "./use-samples";

/** How the samples were drawn, for a report, which has no dials. */
export function recipeText({ source, simulation }: ExplorerDocument, drawn: Drawn): string {
  const { law, sd, seed } = simulation;
  const unit = source.kind === "simulated" ? 1 : (drawn.sigma ?? 1);
  const shape = lawNames.find(([name]) => name === law)?.[1].toLowerCase();
  const broken = allBreaks
    .filter((dial) => simulation[dial] !== 0)
    .map((dial) => `${breaks[dial].label.toLowerCase()} at ${formatNumber(simulation[dial])}`);
  const dials = broken.length > 0 ? `, with ${listed(broken)}` : "";
  return `${counted(drawn.count, "sample")} from seed ${seed}. Each keeps the predictors of the ${counted(drawn.rows.length, "row")}, and has new ${shape} errors of SD ${formatNumber(sd * unit)}${dials}.`;
}
