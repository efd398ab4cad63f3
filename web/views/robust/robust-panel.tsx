// A robust fit beside least squares, and the rows that it has discounted.
import type { Ask } from "../../engine/client";
import { inSteps } from "../../engine/pause";
import { lowWeight } from "../../engine/report";
import { counted, formatPercent } from "../../text/numbers";
import { labelsOf } from "../assumptions/pictures";
import { useLeastSquares } from "../methods/beside-least-squares";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useAnswer } from "../use-answer";
import { Words } from "../words";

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

async function discountedRows(ask: Ask, { rows, weights }: PanelProps["report"]) {
  const low = await ask.view.discounted();
  const shown = Array.from(low.subarray(0, mostListed), (i) => Number(rows.row[i]));
  const labels = await labelsOf(ask, shown);
  function cellsOf(i: number) {
    const row = String(rows.row[i]);
    const label = labels.get(Number(row)) ?? row;
    const figures = [rows.response[i], rows.residual[i], weights?.[i]].map((one) => one ?? null);
    return [label === row ? row : `${row} · ${label}`, ...figures];
  }
  const stretches = await inSteps(low, (some) => Array.from(some, cellsOf));
  return { low: stretches.flat(), all: rows.row.length };
}

function Discounted({ report, request }: PanelProps) {
  const { value } = useAnswer(request, (ask) => discountedRows(ask, report));
  if (!value) return null;
  const { low, all } = value;
  const count = `${counted(low.length, "row")} (${formatPercent(low.length / all, 2)})`;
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
          rows={low}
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
