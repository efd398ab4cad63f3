import type { StatisticKey } from "../../engine/model";
import type { Report } from "../../engine/report";
import { coefficientCells } from "../../export/coefficients";
import { tabSeparated } from "../../export/delimited";
import { statisticWords } from "../../text/methods";
import {
  formatApart,
  formatCount,
  formatInterval,
  formatNumber,
  formatPercent,
  formatPRelation,
  formatPValue,
  formatShare,
} from "../../text/numbers";
import { Term } from "../access/term";
import { CopyButton } from "../controls";
import { TermName } from "../term-name";
import { useBatches } from "../use-batches";

interface TableProps {
  report: Report;
  digits: number;
}

const full = (value: number | null) => (value === null ? undefined : String(value));

export function CoefficientTable({ report, digits }: TableProps) {
  const { coefficients, structure } = report;
  const tests = coefficients.some(({ statistic }) => statistic !== null);
  const { dfTests } = structure;
  const { count, more } = useBatches(coefficients.length, 50);
  const ofTests = [
    "SE",
    ...(dfTests === null ? ["z"] : ["t", "df"]),
    "p",
    `${formatPercent(structure.level, 6)} CI`,
  ];
  const headings = ["Term", "Estimate", ...(tests ? ofTests : [])];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls" aria-label="Coefficients" tabIndex={0}>
      <table class="numbers coefficients" data-tests={tests ? "" : undefined}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">
                <Term>{heading.length === 1 ? <var>{heading}</var> : heading}</Term>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {coefficients.slice(0, count).map((row, k) => (
            <>
              {structure.response.levels.length > 0 && k % structure.columns.length === 0 && (
                <tr class="response-heading">
                  <th colSpan={tests ? 6 : 2}>
                    {row.response} against {structure.response.levels[0]}
                  </th>
                </tr>
              )}
              <tr>
                <th scope="row">
                  <TermName term={row.term} />
                </th>
                {row.estimate === null ? (
                  <td colSpan={tests ? 6 : 1} class="absent">
                    {structure.isSeparated ? "no finite estimate" : "left out (aliased)"}
                  </td>
                ) : (
                  <td title={full(row.estimate)}>
                    {formatApart(row.estimate, row.stdError, digits)}
                  </td>
                )}
                {tests && row.estimate !== null && (
                  <>
                    <td title={full(row.stdError)}>{formatNumber(row.stdError, digits)}</td>
                    <td title={full(row.statistic)}>{formatNumber(row.statistic, digits)}</td>
                    {dfTests !== null && <td>{formatCount(Math.round(10 * dfTests) / 10)}</td>}
                    <td title={full(row.pValue)}>{formatPValue(row.pValue, digits)}</td>
                    <td class="interval">
                      {formatInterval(row.confLow, row.confHigh, digits).replace("to ", "to\u00a0")}
                    </td>
                  </>
                )}
              </tr>
            </>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}

type Entry = [shown: boolean, name: string, value: string, meaning?: string];

/** Under a link, a sentence gives the test of all slopes, and a dispersion of 1 is only assumed. */
const isUnsaid = (key: string, value: number) =>
  /^(lr|dfNull)/.test(key) || (key === "dispersion" && value === 1);

export function FitStatistics({ report, digits }: TableProps) {
  const { summary, structure, offers, leastSquares } = report;
  const multipleCorrelation = leastSquares?.multipleCorrelation ?? null;
  const { r, rSquared, adjRSquared, uncentred, sigma, fStatistic, dfModel } = summary;
  const explains = dfModel > 0 && rSquared !== null;
  const entries: Entry[] = [
    [r !== null, "r", formatShare(r, digits)],
    [
      explains && r === null && !uncentred && multipleCorrelation !== null,
      "multiple r",
      formatShare(multipleCorrelation, digits),
    ],
    [explains, uncentred ? "R² (uncentred)" : "R²", formatShare(rSquared, digits)],
    [explains && dfModel > 1 && Boolean(sigma), "adjusted R²", formatShare(adjRSquared, digits)],
    [sigma !== null, "s", formatNumber(sigma, digits)],
    ...Object.entries(statisticWords).map(([key, [name, meaning]]): Entry => {
      const value = summary[key as StatisticKey] ?? null;
      return [
        value !== null && !(structure.link !== "identity" && isUnsaid(key, value)),
        name,
        (key.endsWith("PValue") ? formatPValue : formatNumber)(value, digits),
        meaning,
      ];
    }),
    [
      !offers.includes("sumsOfSquares") && summary.aic !== null,
      "AIC",
      formatNumber(summary.aic, digits),
    ],
    [true, "n", formatCount(summary.n)],
    [
      fStatistic !== null && dfModel > 1,
      `F(${dfModel}, ${structure.dfTests})`,
      `${formatNumber(fStatistic, digits)}, p ${formatPRelation(summary.fPValue, digits)}`,
      "The test that every slope is 0. A small p is evidence that at least one is not",
    ],
  ];
  return (
    <div class="statistics">
      <dl>
        {entries.map(
          ([shown, name, value, meaning]) =>
            shown && (
              <div>
                <dt>
                  <Term meaning={meaning}>{name}</Term>
                </dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <CopyButton class="quiet small" text={() => tabSeparated(coefficientCells(report))}>
        Copy table
      </CopyButton>
    </div>
  );
}
