// The pictures and the table of the collinearity check.

import type { Result } from "../../engine/core";
import type { Request } from "../../engine/request";
import { inFull } from "../../export/read-table";
import { formatNumber } from "../../text/numbers";
import { unquoted } from "../../text/terms";
import { useStore } from "../store";
import { useTermText } from "../term-name";
import { useAnswer } from "../use-answer";
import { NumberTable } from "./number-table";

const marks = [1, 5, 10];

/** On a logarithmic scale, the greatest first. */
export function InflationBars(props: { vif: Result<"vif">; isHigh: boolean; most: number }) {
  const { vif, most } = props;
  const store = useStore();
  const isHigh = props.isHigh && store.shows("verdicts");
  if (vif.length === 0) return <p class="nothing-to-plot">The model has no predictor.</p>;
  const terms = [...vif].sort((a, b) => (b.perColumn ?? Infinity) - (a.perColumn ?? Infinity));
  const end = 1.25 * Math.max(16, ...terms.map(({ perColumn }) => perColumn ?? 0));
  const place = (value: number) => `${2 + (98 * Math.log(value)) / Math.log(end)}%`;
  return (
    <figure class="inflation" aria-label="Variance inflation factors">
      {terms.slice(0, most).map(({ term, perColumn }) => (
        <p data-high={isHigh && (perColumn ?? Infinity) >= 5 ? "" : undefined}>
          <span class="name" title={unquoted(term)}>
            {unquoted(term)}
          </span>
          <span class="track">
            <span class="bar" style={{ width: place(perColumn ?? end) }} />
            {marks.slice(1).map((mark) => (
              <span class="mark" style={{ left: place(mark) }} />
            ))}
          </span>
          <span>{store.shows("numbers") && formatNumber(perColumn ?? Infinity, 2)}</span>
        </p>
      ))}
      <p class="scale" aria-hidden="true">
        <span>{terms.length > most ? `+${terms.length - most} more` : "VIF"}</span>
        <span class="track">
          {marks
            .filter((mark) => end < 300 || mark !== 5)
            .map((mark) => (
              <span style={{ left: place(mark) }}>{mark}</span>
            ))}
        </span>
      </p>
    </figure>
  );
}

export function Correlations({ request }: { request: Request }) {
  const termText = useTermText();
  const { value } = useAnswer(request, (ask) => ask.model.predictorCorrelations());
  if (!value || value.columns.length < 2) return null;
  const { correlations } = value;
  const columns = value.columns.map(termText);
  return (
    <section>
      <h3>Correlations of the predictors</h3>
      <p class="hint">
        Pairs tell only part of it: a predictor can be predictable from several others together.
        {columns.length === 12 && " These are the first 12 columns."}
      </p>
      <NumberTable
        label="Correlations"
        class="correlations"
        headings={["", ...columns.slice(0, -1)]}
      >
        <tbody>
          {columns.slice(1).map((name, i) => (
            <tr>
              <th scope="row">
                <span class="row-name">{name}</span>
              </th>
              {correlations[i + 1]?.slice(0, i + 1).map((r) => (
                <td
                  title={inFull(r)}
                  data-negative={Number(r) < 0 ? "" : undefined}
                  style={{ "--r": r ?? 0 }}
                >
                  {r?.toFixed(2).replace("-0.00", "0.00").replace("-", "−")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </NumberTable>
    </section>
  );
}

export function InflationTable({ request }: { request: Request }) {
  const { digits } = useStore().document.value;
  const { value = [] } = useAnswer(request, (ask) => ask.model.vif());
  if (value.length === 0) return null;
  return (
    <section>
      <h3>Variance inflation</h3>
      <p class="hint">
        A term with several columns has a generalised VIF, and its bar shows that per column.
      </p>
      <NumberTable
        label="Inflation by term"
        headings={["Term", "df", "(G)VIF", "Factor on the SE"]}
      >
        <tbody>
          {value.map(({ term, df, gvif, adjusted }) => (
            <tr>
              <th scope="row">
                <span class="row-name">{unquoted(term)}</span>
              </th>
              <td>{df}</td>
              <td title={inFull(gvif)}>{formatNumber(gvif, digits)}</td>
              <td title={inFull(adjusted)}>{formatNumber(adjusted, digits)}</td>
            </tr>
          ))}
        </tbody>
      </NumberTable>
    </section>
  );
}
