// The regression that summary statistics imply, in place of the views of data.
import { useMemo } from "preact/hooks";
import type { Moments } from "../../document/moments";
import { type Statistics, statisticsIn } from "../../document/typed-moments";
import type { Result } from "../../engine/core";
import { coefficientResults, statisticResults } from "../../export/coefficients";
import { formatNumber, formatPercent, listed } from "../../text/numbers";
import { estimatePhrase, intervalSentences } from "../../text/prediction";
import type { Sentence } from "../../text/sentences";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { Words } from "../words";
import { MomentFields } from "./moment-fields";
import { momentPlot } from "./moment-plot";

interface Solved {
  given: Statistics;
  fit: Result<"fitMoments">;
}

const mostSlopesTold = 6;

function equationOf({ given, fit }: Solved, digits: number): Sentence {
  return [
    "predicted ",
    { name: given.names[given.response - 1] ?? "" },
    " = ",
    ...fit.coefficients.flatMap(({ term, estimate }, k): Sentence => {
      const b = estimate ?? NaN;
      if (k === 0) return [{ figure: formatNumber(b, digits) }];
      const figure = formatNumber(Math.abs(b), digits);
      return [b < 0 ? " − " : " + ", { figure }, "\u2009", { name: term }];
    }),
  ];
}

function sentencesOf({ given, fit }: Solved, digits: number, level: number): Sentence[] {
  const response = given.names[given.response - 1] ?? "";
  const slopes = fit.coefficients.slice(1);
  const figure = (value: number) => ({ figure: formatNumber(value, digits) });
  const sentences = slopes
    .slice(0, mostSlopesTold)
    .map(
      ({ term, estimate }): Sentence => [
        "Where ",
        { name: term },
        ` is 1 higher${slopes.length > 1 ? " and the other predictors are the same" : ""}, the predicted `,
        { name: response },
        ...(estimate
          ? [" is ", figure(Math.abs(estimate)), estimate < 0 ? " lower." : " higher."]
          : [" is the same."]),
      ],
    );
  sentences.push([
    "No other linear equation has a smaller mean squared error. This one accounts for ",
    { figure: formatPercent(fit.rSquared, digits) },
    " of the variance of ",
    { name: response },
    ", and its errors have a standard deviation of ",
    figure(fit.summary?.sigma ?? fit.errorSd),
    ".",
  ]);
  if (!given.at) return sentences;
  const predicted = { response, centre: "mean", limits: fit.prediction };
  const words = { digits, level, unitOf: () => undefined };
  const settings = listed(given.at.map((value, j) => `${slopes[j]?.term} = ${value}`));
  return [
    ...sentences,
    [
      `At ${settings}, the predicted `,
      { name: response },
      " is ",
      ...estimatePhrase(predicted, words),
      ".",
    ],
    ...intervalSentences(predicted, words),
  ];
}

/** b₁ = r s_y / s_x and b₀ = ȳ − b₁x̄, with the user's numbers. */
function LineWorking({ given: { mean, sd, correlation }, fit }: Solved) {
  const { digits } = useStore().document.value;
  const typed = (value = NaN) => formatNumber(value, 15).replace(/^−.*/, "($&)");
  const [b0 = NaN, b1 = NaN] = fit.coefficients.map(({ estimate }) => estimate ?? NaN);
  return (
    <div class="equation">
      <p>
        <var>b</var>₁ = <var>r</var> <var>s</var>
        <sub>y</sub> / <var>s</var>
        <sub>x</sub> = {typed(correlation?.[0]?.[1])} × {typed(sd?.[1])} / {typed(sd?.[0])} ={" "}
        {formatNumber(b1, digits)}
      </p>
      <p>
        <var>b</var>₀ = <var>ȳ</var> − <var>b</var>₁<var>x̄</var> = {typed(mean[1])} −{" "}
        {typed(Number(b1.toPrecision(digits + 3)))} × {typed(mean[0])} = {formatNumber(b0, digits)}
      </p>
    </div>
  );
}

function Solution({ solved, isLine }: { solved: Solved; isLine: boolean }) {
  const { digits, level } = useStore().document.value;
  const { given, fit } = solved;
  const plot = useMemo(() => momentPlot(given, fit), [solved]);
  const { summary, coefficients, prediction: row } = fit;
  const percent = formatPercent(level, 6);
  const spread = summary
    ? statisticResults(summary).rows
    : [
        ["R²", fit.rSquared],
        ["error variance", fit.errorVariance],
        ["error SD", fit.errorSd],
      ];
  return (
    <div class="one-row">
      <figure>
        <div class="predict-plot">
          <LinkedFigure plot={plot} />
        </div>
        <figcaption class="hint">
          Were the variables normal, the ellipses would hold 39% and 86% of the cases. The line goes
          through the point of means, and through the middle of each upright slice.
        </figcaption>
      </figure>
      <section class="reading" aria-label="The best linear predictor in numbers and words">
        <p class="predicted" role="status">
          <Words sentence={equationOf(solved, digits)} />
        </p>
        <Hideable part="numbers">{isLine && <LineWorking {...solved} />}</Hideable>
        <ResultTable
          {...coefficientResults(coefficients, { level, dfTests: summary?.dfResidual ?? null })}
        />
        <Hideable part="sentences">
          <div class="meaning" aria-live="polite">
            {sentencesOf(solved, digits, level).map((sentence) => (
              <p>
                <Words sentence={sentence} />
              </p>
            ))}
          </div>
        </Hideable>
        {given.at && summary && (
          <ResultTable
            title="Prediction"
            headings={["Predicted", `${percent} CI`, `${percent} PI`]}
            rows={[
              [
                row.estimate,
                { low: row.confLow, high: row.confHigh },
                { low: row.predLow, high: row.predHigh },
              ],
            ]}
          />
        )}
        <ResultTable
          title="Fit statistics"
          headings={["Statistic", "Value"]}
          rows={[["multiple correlation", fit.multipleCorrelation], ...spread]}
        />
      </section>
    </div>
  );
}

function Exercise({ moments }: { moments: Moments }) {
  const { level } = useStore().document.value;
  const { value, error } = useAnswer(
    "table",
    async ({ core }) => {
      const given = statisticsIn(moments);
      const fit = await core.fitMoments({ ...given, level });
      return { solved: { given, fit }, isLine: moments.form === "line" };
    },
    [moments, level],
  );
  return (
    <div class="moments-view">
      <MomentFields moments={moments} />
      <div class="result" data-stale={error ? "" : undefined}>
        {error && (
          <p class="stale-note" role="alert">
            {error.message}
          </p>
        )}
        <Hideable part="fit" noted>
          {value && <Solution {...value} />}
        </Hideable>
      </div>
    </div>
  );
}

export function MomentsView() {
  const { moments } = useStore().document.value;
  return moments ? <Exercise moments={moments} /> : null;
}
