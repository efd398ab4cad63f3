import type { Settings } from "../../document/document";
import { asData } from "../../document/new-rows";
import type { Result } from "../../engine/core";
import type { Plot } from "../../plots/description";
import { spots } from "../../plots/shapes";
import { formatPercent } from "../../text/numbers";
import { Answered, Drawing } from "../compare/parts";
import { Choose } from "../controls";
import { namedAxis } from "../fit/model-plots";
import type { PredictPanelProps } from "../predict/basics";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { ShownResponse } from "./response-list";

function ellipsesPlot(
  { confidence, prediction, x, y, row }: Result<"regionPicture">,
  [across = "", upright = ""]: readonly (string | undefined)[],
  look: Pick<Settings, "units">,
): Plot {
  const [centreX, centreY] = confidence.center.map(Number);
  return {
    summary: `Confidence and prediction ellipses for ${across} and ${upright}, with the residuals of the fitted rows about the prediction.`,
    x: namedAxis(across, look),
    y: namedAxis(upright, look),
    layers: [
      { mark: "area", role: "wash", x: prediction.x, y: prediction.y },
      { mark: "area", role: "outline", x: prediction.x, y: prediction.y },
      { mark: "area", x: confidence.x, y: confidence.y },
      { mark: "points", x, y, rows: row },
      spots([centreX ?? NaN], [centreY ?? NaN]),
    ],
  };
}

/** The shown response runs across, and another one up. */
export function Ellipses({ basics, request, rows }: PredictPanelProps) {
  const store = useStore();
  const document = store.document.value;
  const { pairedResponse } = document;
  const level = formatPercent(basics.structure.level, 6);
  const answer = useAnswer(
    request,
    async ({ model }) => {
      const { responses } = await model.joint();
      const others = (taken: number, ...wanted: number[]) =>
        wanted.find((i) => i !== taken && i < responses.length) ?? 0;
      const x = others(-1, request.response ?? 0);
      const y = others(x, pairedResponse, 1);
      const data = asData(rows);
      const { regions } = await model.regions({ rows: data });
      const picture =
        regions[0]?.confRadius != null && (await model.regionPicture({ rows: data, x, y }));
      return { responses, regions, picture, x, y };
    },
    [rows, pairedResponse],
  );
  return (
    <section class="joint-panel" aria-label="All the responses together">
      <h2>All the responses together</h2>
      <Answered answer={answer}>
        {({ responses, regions, picture, x, y }) => (
          <div class="compare-columns">
            <div class="compare-stack">
              {picture && (
                <Drawing
                  from={[picture, document.units]}
                  draw={() => ellipsesPlot(picture, [responses[x], responses[y]], document)}
                >
                  {regions.length > 1 && "For the first new row. "}The inner ellipse is the {level}{" "}
                  confidence region for the means, and the outer one the {level} prediction region
                  for a new row. The dots are the fitted rows’ residuals, placed about the
                  prediction.
                  {responses.length > 2 &&
                    " Each ellipse is the shadow of a region for all the responses."}
                </Drawing>
              )}
            </div>
            <div class="compare-stack">
              <ShownResponse names={responses} />
              {responses.length > 2 && (
                <div class="compare-controls no-report">
                  <Choose
                    label="Draw against"
                    value={y}
                    choices={responses
                      .map((name, i) => [i, name] as const)
                      .filter(([i]) => i !== x)}
                    onChange={(i) => store.show({ pairedResponse: i })}
                  />
                </div>
              )}
              <ResultTable
                title="Simultaneous intervals"
                captioned
                mostRows={60}
                headings={[
                  "Response",
                  "Estimate",
                  [`${level} CI`, "Confidence intervals for the means, which all hold at once"],
                  [`${level} PI`, "Prediction intervals for a new row, which all hold at once"],
                ]}
                rows={regions.flatMap(({ center, confLow, confHigh, predLow, predHigh }, row) =>
                  responses.map((name, j) => [
                    regions.length > 1 ? `${name}, row ${row + 1}` : name,
                    center[j] ?? null,
                    { low: confLow[j] ?? null, high: confHigh[j] ?? null },
                    { low: predLow[j] ?? null, high: predHigh[j] ?? null },
                  ]),
                )}
              />
              <p class="hint">
                These are the shadows of the regions on each axis. They hold for all the responses
                of a row at once, so they are wider than the intervals for one response.
              </p>
            </div>
          </div>
        )}
      </Answered>
    </section>
  );
}
