import type { Layer } from "../../plots/description";
import { counted, formatApart, formatInterval, formatPercent } from "../../text/numbers";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import { histogramPlot } from "./histogram";
import { Conclusion, Outcome, Picture, Reading, type TopicProps, useResult } from "./topic";

const isRobust = ({ request }: TopicProps) =>
  (request.options?.covariance ?? "classical") !== "classical";

export function Bootstrap(props: TopicProps & { resample: "rows" | "residuals" }) {
  const { resample } = props;
  const { count, seed, coefficient } = props.choices;
  const answer = useResult(props, (model) => model.bootstrap({ resample, count, seed }), [
    resample,
    count,
    seed,
  ]);
  const termText = useTermText();
  const formula = isRobust(props) ? "Robust" : "Classical";
  return (
    <Outcome answer={answer}>
      {(shown) => {
        const { model, choices, wording, result } = shown;
        const percent = formatPercent(wording.structure.level, 6);
        const at = result.table.findIndex(({ term }) => term === coefficient);
        const [own, classical] = [result.table[at], model.coefficients[at]];
        if (!own?.draws.length || !classical) return null;
        const limits = ({ confLow, confHigh }: typeof own | typeof classical) =>
          formatInterval(confLow, confHigh, wording.digits);
        const units = result.clusters === null ? "rows" : `${result.clusters} clusters`;
        const how =
          choices.resample === "rows"
            ? `Each resample draws the ${units} again, with replacement. It assumes neither normal errors nor equal variances.`
            : "Each resample adds residuals, drawn with replacement, to the fitted values. It assumes equal variances, but not normal errors.";
        const marker = (x: number | null, role?: "guide"): Layer => ({
          mark: "marker",
          role,
          x: x ?? Number.NaN,
          label: role ? undefined : formatApart(x, own.stdError, wording.digits),
        });
        return (
          <>
            <Reading>
              <ResultTable
                title="Bootstrap standard errors and intervals"
                headings={[
                  "Term",
                  [`${formula} SE`, "As in the coefficient table"],
                  ["Bootstrap SE", "The standard deviation of the resampled estimates"],
                  ["Percentile CI", `The middle ${percent} of the resampled estimates`],
                ]}
                rows={result.table.map((row, k) => [
                  { term: row.term },
                  model.coefficients[k]?.stdError ?? null,
                  row.stdError,
                  { low: row.confLow, high: row.confHigh },
                ])}
                marked={[at]}
              />
              <Conclusion
                sentence={[
                  `In ${percent} of ${counted(own.draws.length, "resample")}, the estimate for `,
                  { name: termText(own.term) },
                  " ran from ",
                  { figure: limits(own) },
                  `. The ${formula.toLowerCase()} interval is ${limits(classical)}.`,
                ]}
              />
              <p class="hint">{how} With few rows, percentile intervals are too narrow.</p>
              {result.singular > 0 && (
                <p class="message caution">
                  {counted(result.singular, "resample")} could not settle every coefficient, as when
                  a rare level is not drawn, and {result.singular > 1 ? "were" : "was"} left out.
                </p>
              )}
            </Reading>
            <Picture
              key={coefficient}
              from={shown}
              draw={() =>
                histogramPlot(
                  own.histogram,
                  {
                    title: `Resampled coefficient of ${termText(own.term)}`,
                    summary: `Histogram of the bootstrap estimates for ${termText(own.term)}, with both intervals.`,
                  },
                  [
                    ...[classical.confLow, classical.confHigh].map((x) => marker(x, "guide")),
                    ...[own.confLow, own.confHigh].map((x) => marker(x)),
                  ],
                )
              }
              caption={`Solid lines are the percentile limits, and dashes the ${formula.toLowerCase()} ones.`}
            />
          </>
        );
      }}
    </Outcome>
  );
}
