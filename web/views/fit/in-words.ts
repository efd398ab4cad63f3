import type { Report } from "../../engine/report";
import { formatNumber, formatShare } from "../../text/numbers";

const mostSlopesSaid = 3;

/** The gist of a fit, for a screen reader to say after a change. */
export function fitInWords({ coefficients, summary, structure }: Report): string {
  const slopes = coefficients.filter((_, k) => structure.columns[k]?.length);
  const isLine = slopes.length === 1 && structure.predictors[0]?.shape === "line";
  const said = (slopes.length > 0 ? slopes : coefficients)
    .slice(0, mostSlopesSaid)
    .map(({ term, estimate }) => `${isLine ? "Slope" : term} ${formatNumber(estimate, 3)}`);
  if (summary.rSquared !== null) said.push(`R² ${formatShare(summary.rSquared, 3)}`);
  else if (summary.deviance != null) said.push(`deviance ${formatNumber(summary.deviance, 4)}`);
  return said.length > 0 ? `${said.join(", ")}.` : "";
}
