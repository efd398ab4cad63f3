// The residuals on a map, and for least squares, whether a spatial model would do better.
import type { Ask } from "../../../engine/client";
import type { Result } from "../../../engine/core";
import { isSignificant } from "../../../text/conclusions";
import { methodWords } from "../../../text/methods";
import { formatNumber, formatPRelation } from "../../../text/numbers";
import { IfAllowed } from "../../embed/limits";
import { LinkedFigure } from "../../linking";
import { Hideable } from "../../presenting/hiding";
import { ResultTable } from "../../result-table";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import type { PanelProps } from "../panels";
import { useFitting } from "../use-fitting";
import { mapPlot, moranPlot } from "./maps";

const testNames = {
  lmError: "Spatial error",
  lmLag: "Spatial lag",
  robustLmError: "Error, allowing for a lag",
  robustLmLag: "Lag, allowing for an error",
  sarma: "Either or both",
} as const;

const testsOf = async ({ model }: Ask) => ({
  moran: await model.moran(),
  scores: await model.spatialTests(),
});

function Remedy({ scores }: { scores: Result<"spatialTests"> }) {
  const [, change] = useFitting();
  const method =
    (scores.lmLag.statistic ?? 0) > (scores.lmError.statistic ?? 0) ? "spatialLag" : "spatialError";
  return (
    <IfAllowed to="model">
      <button
        type="button"
        onClick={() =>
          change({
            method,
            covariance: undefined,
            cluster: undefined,
            lag: undefined,
            time: undefined,
          })
        }
      >
        Fit the {methodWords[method].name.toLowerCase()} model
      </button>
    </IfAllowed>
  );
}

function Dependence({ request }: PanelProps) {
  const { digits, level } = useStore().document.value;
  const { value, error } = useAnswer(request, testsOf);
  if (error || !value) return <p class="hint">{error?.message}</p>;
  const { moran, scores } = value;
  const isClear = isSignificant(moran.pValue, level);
  return (
    <div class="spatial-reading">
      <Hideable part={["sentences", "verdicts", "numbers"]}>
        <p>
          Moran’s I is <b>{formatNumber(moran.estimate, digits)}</b>, where chance alone would give
          about {formatNumber(moran.expectation, 2)} (p {formatPRelation(moran.pValue, digits)}).{" "}
          {isClear
            ? "Neighbouring places have similar residuals, so the rows are not independent, and the p-values above cannot be trusted."
            : "The residuals of neighbouring places are no more alike than chance could make them."}
        </p>
      </Hideable>
      <ResultTable
        title="Lagrange multiplier tests against least squares"
        captioned
        headings={["Alternative", "χ²", "df", "p"]}
        rows={Object.entries(testNames).map(([key, name]) => {
          const { statistic, df, pValue } = scores[key as keyof typeof testNames];
          return [name, statistic, df, { p: pValue }];
        })}
      />
      <Hideable part="remedies">{isClear && <Remedy scores={scores} />}</Hideable>
    </div>
  );
}

export function PlacesPanel(props: PanelProps) {
  const { request, report } = props;
  const { digits } = useStore().document.value;
  const { value: map, error } = useAnswer(request, (ask) => ask.model.residualMap());
  if (error || !map) return error ? <p class="spatial hint">{error.message}</p> : null;
  return (
    <section class="spatial" aria-label="Residuals on the map">
      <Hideable part="fit">
        <figure>
          <figcaption>
            <b>Residual map</b>{" "}
            <span class="hint">Fuller dots are larger. Look for patches of one kind.</span>
          </figcaption>
          <div class="frame">
            <LinkedFigure plot={mapPlot(map, request.options?.coordinates ?? [])} />
          </div>
        </figure>
        <figure>
          <figcaption>
            <b>Moran scatterplot</b> <span class="hint">The dashes slope by Moran’s I.</span>
          </figcaption>
          <div class="frame">
            <LinkedFigure plot={moranPlot(map)} />
          </div>
        </figure>
      </Hideable>
      {report.offers.includes("leastSquares") ? (
        <Dependence {...props} />
      ) : (
        <Hideable part={["sentences", "numbers"]}>
          <p>
            These are the residuals that are left once each place’s {map.neighbors} nearest
            neighbours are allowed for. Their Moran’s I is <b>{formatNumber(map.slope, digits)}</b>,
            and should be near 0. The LR χ² tests this model against least squares.
          </p>
        </Hideable>
      )}
    </section>
  );
}
