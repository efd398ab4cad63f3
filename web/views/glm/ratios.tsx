import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Result } from "../../engine/core";
import type { Plot } from "../../plots/description";
import { formatPercent } from "../../text/numbers";
import { ratioName } from "../../text/outcomes";
import { LinkedFigure } from "../linking";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import { columnOf, downwards } from "../tests/pictures";
import { useAnswer } from "../use-answer";

type Ratio = Result<"ratios">[number];

/** Of rows × coefficients³. Past it the limits take long enough to be asked for. */
const mostUnasked = 5e7;
const mostDrawn = 16;

/** A steep slope in a predictor with tiny units gives a ratio that rounds to 0 or overflows. */
const isBeyond = ({ estimate, confLow, confHigh }: Ratio) =>
  [estimate, confLow, confHigh].some((value) => value === 0 || value === Infinity);

function ratioPlot(ratios: Ratio[], names: string[], title: string): Plot {
  const { axis, positions } = downwards(names);
  const column = (key: "estimate" | "confLow" | "confHigh") => columnOf(ratios, (row) => row[key]);
  return {
    summary: `${title} of each term, with its profile interval.`,
    x: { title: `${title}, log scale`, scale: "log" },
    y: axis,
    layers: [
      { mark: "marker", role: "guide", x: 1 },
      {
        mark: "intervals",
        flat: true,
        x: column("estimate"),
        y: positions,
        low: column("confLow"),
        high: column("confHigh"),
      },
    ],
  };
}

export function Ratios({ report: { structure, summary, coefficients }, request }: PanelProps) {
  const asked = useSignal<typeof request>();
  const isWanted = summary.n * coefficients.length ** 3 <= mostUnasked || asked.value === request;
  const name = ratioName(structure);
  const { value, error } = useAnswer(isWanted ? request : undefined, async ({ model }) =>
    (await model.ratios()).filter(({ term }) => term !== "(Intercept)"),
  );
  const termText = useTermText();
  const nameOf = ({ term, response }: Ratio) =>
    `${response === null ? "" : `${response}: `}${termText(term)}`;
  const plot = useMemo(() => value && ratioPlot(value, value.map(nameOf), name), [value, termText]);
  const title = name.replace(/ratio/i, "$&s");
  if (summary.dfModel === 0) return null;
  const longest = Math.max(10, ...(value ?? []).map((row) => nameOf(row).length));
  return (
    <section
      aria-label={`${title} with profile intervals`}
      style={{ flexBasis: `${15 + longest / 2}em` }}
    >
      <h3>{title}</h3>
      {!isWanted && (
        <>
          <p class="hint">
            Profile intervals take a while for a model this large. The sentences above have the
            ratios with Wald intervals.
          </p>
          <div>
            {" "}
            <button type="button" onClick={() => (asked.value = request)}>
              Work out profile intervals
            </button>
          </div>
        </>
      )}
      {isWanted && error && <p class="hint">{error.message}</p>}
      {isWanted && !error && value && plot && (
        <>
          <ResultTable
            title={title}
            headings={[
              "Term",
              [name, "e to the power of the coefficient; 1 means no association"],
              [
                `${formatPercent(structure.level, 6)} profile CI`,
                "The values that a likelihood-ratio test would not reject",
              ],
            ]}
            rows={value.map((row) => [
              row.response === null ? { term: row.term } : nameOf(row),
              row.estimate,
              { low: row.confLow, high: row.confHigh },
            ])}
          />
          {value.some(isBeyond) && (
            <p class="hint">
              A 0 or ∞ here is a ratio too extreme to write, since a step of 1 is far wider than
              that predictor’s range. Measure it in smaller units.
            </p>
          )}
          {value.length <= mostDrawn && !value.some(isBeyond) && (
            <Hideable part={["numbers", "fit"]}>
              <div style={{ height: `${4.5 + 1.7 * value.length}em` }}>
                <LinkedFigure plot={plot} />
              </div>
            </Hideable>
          )}
          <p class="hint">
            Profile intervals follow the likelihood itself. With few rows they are more accurate
            than the Wald intervals in the sentences, which come from the standard errors.
          </p>
        </>
      )}
    </section>
  );
}
