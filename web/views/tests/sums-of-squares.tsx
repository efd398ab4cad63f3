import type { Result } from "../../engine/core";
import type { Layer, Plot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { corners } from "../../plots/shapes";
import { termsConclusion } from "../../text/conclusions";
import { formatNumber } from "../../text/numbers";
import { rSquaredSentence, type Wording } from "../../text/sentences";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { Conclusion, Outcome, Picture, Reading, type TopicProps, useResult } from "./topic";

type Sums = Result<"sumsOfSquares">;

const sources = [
  ["total", "Total", "Each row’s distance from the centre"],
  ["regression", "Regression", "Each fitted value’s distance from the centre"],
  ["residual", "Residual", "Each row’s distance from its fitted value"],
] as const;

/** A curve has no line here: its fitted values trace it. */
function fitLine(x: Float64Array, fitted: Float64Array, isStraight: boolean): Layer[] {
  const ends = extent([x]);
  const y = ends.map((end) => fitted[x.indexOf(end)] ?? Number.NaN);
  return isStraight ? [{ mark: "line", x: ends, y }] : [];
}

/** The distances that one of the sums squares and adds up. */
function distancePlot(
  source: keyof Sums,
  parts: Result<"partition">,
  { structure }: Wording,
): Plot {
  const { row, y, fitted, centre } = parts;
  const response = structure.response.text + (structure.offset ? " less the offset" : "");
  const across = (parts.x && structure.predictors[0]?.name) ?? "Fitted value";
  const x = parts.x ?? fitted;
  const isStraight = !parts.x || structure.predictors[0]?.shape === "line";
  const level = source === "residual" ? fitted : new Float64Array(y.length).fill(centre);
  return {
    summary: `The distances in the ${source} sum of squares, against ${across}.`,
    x: { title: across },
    y: { title: response, include: [...extent([y, fitted]), centre] },
    layers: [
      { mark: "rule", intercept: centre },
      ...(source === "total" ? [] : fitLine(x, fitted, isStraight)),
      { mark: "points", x, y: source === "regression" ? fitted : y, fitted: level, rows: row },
    ],
  };
}

const sharePlot = ({ regression, total }: Sums): Plot => ({
  summary: "The total sum of squares, as a bar divided into its regression and residual parts.",
  x: { title: "Sum of squares" },
  y: { title: "", scale: "category", levels: [] },
  legend: { title: "", levels: ["Regression", "Residual"] },
  layers: [
    { mark: "area", group: 0, ...corners(0, regression, -0.3, 0.3) },
    { mark: "area", group: 1, ...corners(regression, total, -0.3, 0.3) },
  ],
});

export function SumsOfSquares(props: TopicProps) {
  const answer = useResult(props, async (model) => ({
    sums: await model.sumsOfSquares(),
    isWald: (await model.termTests()).isWald,
    parts: props.model.offers.includes("leastSquares") ? await model.partition() : undefined,
  }));
  return (
    <Outcome answer={answer}>
      {(shown) => {
        const { model, wording, result } = shown;
        const { sums, parts, isWald } = result;
        const { dfModel, dfResidual, fStatistic, fPValue, uncentred } = model.summary;
        const mean = (sum: number, df: number) => (df > 0 ? sum / df : null);
        const centre = uncentred ? "zero" : "the mean";
        return (
          <>
            <Reading>
              <ResultTable
                title="Sums of squares"
                headings={[
                  "Source",
                  "df",
                  ["Sum sq", "The sum of squares, weighted if the fit is"],
                  ["Mean sq", "The sum of squares for each degree of freedom"],
                  isWald
                    ? ["Wald F", "The test of all the slopes under the chosen standard errors"]
                    : ["F", "The regression mean square over the residual one"],
                  "p",
                ]}
                rows={[
                  [
                    "Regression",
                    { count: dfModel },
                    sums.regression,
                    mean(sums.regression, dfModel),
                    fStatistic,
                    { p: fPValue },
                  ],
                  [
                    "Residual",
                    { count: dfResidual },
                    sums.residual,
                    mean(sums.residual, dfResidual),
                  ],
                  ["Total", { count: dfModel + dfResidual }, sums.total],
                ]}
              />
              <Conclusion sentence={rSquaredSentence(model.summary, wording)} />
              {fPValue !== null && (
                <Conclusion
                  sentence={[
                    "H₀ is that every slope is zero. ",
                    ...termsConclusion(fPValue, model.termLabels, false, wording),
                  ]}
                />
              )}
            </Reading>
            <Picture
              from={shown}
              rows={1}
              draw={() => sharePlot(sums)}
              caption={`The variation about ${centre} divides into the part that the fit follows and the part that it leaves. R² is the first part’s share.`}
            />
            {parts && (
              <div class="test-panels">
                {sources.map(([source, name, about]) => (
                  <Picture
                    from={shown}
                    draw={() => distancePlot(source, parts, wording)}
                    hiddenWith={["fit"]}
                    caption={
                      <>
                        <b>
                          {name}
                          <Hideable part="numbers">
                            : {formatNumber(sums[source], wording.digits)}
                          </Hideable>
                          .
                        </b>{" "}
                        {about.replace("the centre", centre)}, squared and added up.
                      </>
                    }
                  />
                ))}
              </div>
            )}
          </>
        );
      }}
    </Outcome>
  );
}
