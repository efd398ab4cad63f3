import type { Coefficient, Summary } from "../engine/model";
import {
  formatApart,
  formatCount,
  formatInterval,
  formatNumber,
  formatPercent,
  formatPValue,
} from "../text/numbers";
import type { Cell } from "./delimited";
import type { TextTable } from "./tables";

interface Fit {
  coefficients: readonly Coefficient[];
  summary: Summary;
}

/** The coefficient table and the fit's statistics at full precision, for a spreadsheet. */
export function coefficientCells({ coefficients, summary }: Fit): Cell[][] {
  return [
    ["term", "estimate", "std. error", "t", "df", "p-value", "CI low", "CI high"],
    ...coefficients.map((row) => [
      row.term,
      row.estimate,
      row.stdError,
      row.statistic,
      summary.dfResidual,
      row.pValue,
      row.confLow,
      row.confHigh,
    ]),
    [],
    ["n", summary.n],
    [summary.uncentred ? "R² (uncentred)" : "R²", summary.rSquared],
    ["adjusted R²", summary.adjRSquared],
    ["s", summary.sigma],
    ["F", summary.fStatistic],
  ];
}

/** The coefficient table as the page shows it, for a document. */
export function coefficientTexts(
  { coefficients, summary }: Fit,
  level: number,
  digits: number,
): TextTable {
  return [
    ["Term", "Estimate", "SE", "t", "df", "p", `${formatPercent(level, 6)} CI`],
    ...coefficients.map((row) => [
      row.term,
      formatApart(row.estimate, row.stdError, digits),
      formatNumber(row.stdError, digits),
      formatNumber(row.statistic, digits),
      formatCount(summary.dfResidual),
      formatPValue(row.pValue, digits),
      formatInterval(row.confLow, row.confHigh, digits),
    ]),
  ];
}
