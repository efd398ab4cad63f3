// A robust fit beside least squares, and the rows that it has discounted.
import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import { counted, formatPercent } from "../../text/numbers";
import { labelsOf } from "../assumptions/pictures";
import { useLeastSquares } from "../methods/beside-least-squares";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useAnswer } from "../use-answer";
import { Words } from "../words";

/** A row with normal errors seldom gets less. */
const lowWeight = 0.7;
const mostListed = 12;

function Beside({ report, request }: PanelProps) {
  const plain = useLeastSquares(request, true, (model) => model.coefficients());
  if (!plain) return null;
  const hasErrors = report.offers.includes("covariance");
  const rows = report.coefficients.map(({ term, estimate, stdError }, k) => {
    const other = { estimate: plain[k]?.estimate ?? null, stdError: plain[k]?.stdError ?? null };
    return [
      { term },
      { estimate, stdError },
      ...(hasErrors ? [stdError] : []),
      other,
      other.stdError,
    ];
  });
  const error = ["SE", "Standard error"] as const;
  return (
    <div>
      <ResultTable
        captioned
        title="Beside least squares"
        headings={["Term", "This fit", ...(hasErrors ? [error] : []), "Least squares", error]}
        rows={rows}
      />
      <p class="hint">
        {report.summary.tau
          ? "Least squares follows the mean, and this fit follows a quantile. Their slopes differ if the spread or the skew changes, or if outliers pull the mean."
          : "Where the two differ by much, a few rows are pulling least squares away from the rest."}
      </p>
    </div>
  );
}

function Discounted({ report, request }: PanelProps) {
  const { row, response, residual } = report.rows;
  const { weights = [] } = report;
  const low = useMemo(
    () =>
      range(weights.length)
        .filter((i) => Number(weights[i]) < lowWeight)
        .sort(
          (a, b) =>
            Number(weights[a]) - Number(weights[b]) ||
            Math.abs(Number(residual[b])) - Math.abs(Number(residual[a])),
        ),
    [report],
  );
  const shown = low.slice(0, mostListed).map((i) => Number(row[i]));
  const labels = useAnswer(request, (ask) => labelsOf(ask, shown)).value;
  const rows = useMemo(
    () =>
      low.map((i) => [
        [...new Set([String(row[i]), labels?.get(Number(row[i])) ?? String(row[i])])].join(" · "),
        response[i] ?? null,
        residual[i] ?? null,
        weights[i] ?? null,
      ]),
    [low, labels],
  );
  const count = `${counted(low.length, "row")} (${formatPercent(low.length / row.length, 2)})`;
  return (
    <div>
      {low.length > 0 ? (
        <ResultTable
          captioned
          title="Down-weighted rows"
          headings={[
            "Row",
            report.structure.response.text,
            "Residual",
            ["Weight", "How much the row counts, from 0 to 1"],
          ]}
          rows={rows}
          mostRows={mostListed}
        />
      ) : (
        <h2>Down-weighted rows</h2>
      )}
      <p class="hint">
        <Words
          sentence={[
            low.length > 0
              ? `The weight is below ${lowWeight} in ${count}. A low weight means far from the fit, not wrong: look at why.`
              : `No row has a weight below ${lowWeight}.`,
          ]}
        />
      </p>
    </div>
  );
}

export function RobustPanel(props: PanelProps) {
  if (!props.report.offers.includes("rows")) return null;
  return (
    <Hideable part="numbers">
      <section class="side-by-side" aria-label="The robust fit and least squares">
        <Beside {...props} />
        {props.report.weights && <Discounted {...props} />}
      </section>
    </Hideable>
  );
}
