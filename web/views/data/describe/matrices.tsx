// Means, variances, and the covariance and correlation matrices of some columns.

import type { ComponentChildren } from "preact";
import { tabSeparated } from "../../../export/delimited";
import { counted, formatCount, formatNumber, formatShare, listed } from "../../../text/numbers";
import { useAnnounced } from "../../access/use-announced";
import { CopyButton } from "../../controls";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import { type PaneProps, TooFewNumbers, useChosenColumns } from "./choosing";

const columnsAtFirst = 8;
const mostColumns = 40;

/** To a fixed number of decimals, so that a column lines up, unless that would read as 0 or 1. */
function formatCorrelation(r: number | null, decimals: number): string {
  const fixed = r?.toFixed(decimals) ?? "0";
  return Number.isInteger(Number(fixed)) ? formatShare(r, 2) : fixed.replace("-", "−");
}

interface MatrixProps {
  title: string;
  columns: string[];
  rows: string[];
  values: (number | null)[][];
  format: (value: number | null) => string;
  /** Whether each cell is tinted by its size, up to 1. */
  tinted?: boolean;
  children?: ComponentChildren;
}

function Matrix({ title, columns, rows, values, format, tinted, children }: MatrixProps) {
  const copied = () =>
    tabSeparated([["", ...columns], ...rows.map((name, i) => [name, ...(values[i] ?? [])])]);
  return (
    <div class="matrix">
      <div class="matrix-top">
        <h2>{title}</h2>
        <CopyButton class="quiet small" text={copied}>
          Copy
        </CopyButton>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <section class="scrolls" aria-label={title} tabIndex={0}>
        <table class="numbers">
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th scope="col" title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((name, i) => (
              <tr>
                <th scope="row" title={name}>
                  {name}
                </th>
                {values[i]?.map((value, j) => (
                  <td
                    title={value?.toString()}
                    class={value !== null && value < 0 ? "negative" : undefined}
                    style={tinted && i !== j ? { "--size": Math.abs(value ?? 0) } : undefined}
                  >
                    {format(value)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {children}
    </div>
  );
}

export function Matrices(props: PaneProps) {
  const { overview, request } = props;
  const { digits } = useStore().document.value;
  const { columns, names, chooser } = useChosenColumns(props, columnsAtFirst, mostColumns);
  const { value, error, pending } = useAnswer(
    names.length > 0 ? request : undefined,
    async (ask) => ({ names, ...(await ask.table.describe({ columns: names })) }),
    [JSON.stringify(names)],
  );
  useAnnounced(
    value ? `The tables have ${listed(value.names)}, from ${counted(value.n, "row")}.` : "",
  );
  if (!columns) return null;
  if (columns.length === 0) return <TooFewNumbers subject="A correlation needs" />;
  const plain = (number: number | null) => formatNumber(number, digits);
  const shown = names.length > 0 && !error ? value : undefined;
  const hasDates = columns.some(({ name, kind }) => kind === "date" && names.includes(name));
  return (
    <div class="pane">
      {chooser}
      {names.length === 0 && <p class="empty">Choose some columns.</p>}
      {error && names.length > 0 && <p class="message problem">{error.message}</p>}
      {shown && (
        <div class="result matrices" aria-busy={pending}>
          <Matrix
            title="Correlations"
            columns={shown.names}
            rows={shown.names}
            values={shown.correlation}
            format={(r) => formatCorrelation(r, Math.max(2, digits - 1))}
            tinted
          >
            <p class="hint">
              Pearson’s r runs from −1 to 1, and measures only how close the points are to a
              straight line.{" "}
              {shown.n === overview.usedCount
                ? `From ${counted(shown.n, "row")}.`
                : `From the ${formatCount(shown.n)} of ${counted(overview.usedCount, "row")} with a value in every one of these columns.`}
            </p>
          </Matrix>
          <Matrix
            title="Means and variances"
            columns={shown.names}
            rows={["mean", "variance", "SD"]}
            values={[shown.mean, shown.variance, shown.sd]}
            format={plain}
          />
          <Matrix
            title="Covariances"
            columns={shown.names}
            rows={shown.names}
            values={shown.covariance}
            format={plain}
          >
            <p class="hint">
              Variances and covariances divide by n − 1.
              {hasDates && " Dates count as days since 1970."}
            </p>
          </Matrix>
        </div>
      )}
    </div>
  );
}
