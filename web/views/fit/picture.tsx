import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import { canShowSurface, type Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import type { Plot, SurfacePlot } from "../../plots/description";
import { mostShapes } from "../../plots/paint-dots";
import { manyPoints, useTurn } from "../../plots/use-turn";
import { counted, formatPercent } from "../../text/numbers";
import { settingsPhrase, type Wording } from "../../text/sentences";
import { Chip, onDemand } from "../controls";
import { IfAllowed } from "../embed/limits";
import { dotsNote } from "../glm/probability-plots";
import { GuessChip } from "../guess/guess-chip";
import { LinkedFigure, LinkedSurface } from "../linking";
import { useRivalLines, withRival } from "../methods/beside-least-squares";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { Words } from "../words";
import {
  effectPlots,
  type Look,
  meanPlot,
  mostGroupsWithPredictionBands,
  surfacePlot,
} from "./model-plots";

interface PictureProps {
  report: Report;
  request: Request;
  wording: Wording;
  hasWebGl: boolean;
  onNoWebGl: () => void;
  onMoreEffects: () => void;
}

const Tuning = onDemand(async () => (await import("../curves/tuning")).Tuning);

const MosaicFigure = onDemand(async () => (await import("../glm/mosaic")).MosaicFigure);

const PointEditor = onDemand(async () => (await import("../points/points")).PointEditor);
const PointTools = onDemand(async () => (await import("../points/points")).PointTools);

const mostHeldNamed = 6;

function Switches({
  report,
  request,
  hasWebGl,
  hasFit,
  isMovable,
}: PictureProps & Record<"hasFit" | "isMovable", boolean>) {
  const store = useStore();
  const document = store.parts;
  const { effects, structure, surface, summary, offers } = report;
  const level = formatPercent(structure.level, 6);
  const hasErrors = summary.sigma !== 0 && (summary.dfResidual > 0 || structure.dfTests === null);
  const hasDots = report.rows.row.length > 0;
  const hasLevels = structure.response.levels.length > 0;
  const hasBands =
    hasFit &&
    effects.length > 0 &&
    hasErrors &&
    offers.includes(hasLevels ? "covariance" : "bands");
  const hasCurves = effects.some(({ predictor }) => predictor.shape !== "levels");
  const predicts =
    hasBands &&
    hasCurves &&
    offers.includes("valueIntervals") &&
    effects.every(
      ({ effect }) =>
        effect.held.length === 0 && effect.curves.length <= mostGroupsWithPredictionBands,
    );
  const chip = (
    key: "confidenceBand" | "predictionBand" | "residualSegments" | "surface",
    text: string,
  ) =>
    store.allows("display") ? (
      <Chip on={document[key]} onChange={(on) => store.show({ [key]: on })}>
        {key.endsWith("Band") && hasCurves && <span class={`swatch ${key}`} />}
        {text}
      </Chip>
    ) : (
      // A locked band still needs its name.
      key.endsWith("Band") &&
      document[key] && (
        <span class="hint band-key">
          {hasCurves && <span class={`swatch ${key}`} />}
          {text}
        </span>
      )
    );
  return (
    <div class="chips">
      {hasWebGl && !isMovable && canShowSurface(structure) && chip("surface", "3D")}
      <Hideable part="fit">
        {hasBands &&
          chip("confidenceBand", `${level} confidence ${hasCurves ? "band" : "intervals"}`)}
        {predicts && chip("predictionBand", `${level} prediction band`)}
        {surface ? (
          <span class="hint">
            Drag to turn it{hasDots && ", or with Shift to select. Segments are residuals"}.
          </span>
        ) : (
          hasFit && hasDots && !hasLevels && chip("residualSegments", "Residuals")
        )}
      </Hideable>
      {offers.includes("leastSquares") && <GuessChip />}
      {hasDots && store.allows("cells") && (
        <Chip on={isMovable} onChange={(movingPoints) => store.show({ movingPoints })}>
          Move points
        </Chip>
      )}
      {isMovable && <PointTools report={report} request={request} />}
    </div>
  );
}

type Drawn = { report: Report; lines: ReturnType<typeof useRivalLines>; look: Look };

function plotsOf({ report, lines, look }: Drawn): { surface?: SurfacePlot; plots?: Plot[] } {
  const hasNone = report.structure.predictors.length === 0;
  return {
    surface: surfacePlot(report, look),
    plots: (hasNone ? [meanPlot(report, look)] : effectPlots(report, look)).map((plot, k) =>
      withRival(plot, lines?.[k], report.weights),
    ),
  };
}

export function Picture(props: PictureProps) {
  const { report, request, wording } = props;
  const store = useStore();
  const { units, confidenceBand, predictionBand, residualSegments, camera } = store.parts;
  const lines = useRivalLines(report, request);
  const wanted = useMemo(
    () => ({ report, lines, look: { units, confidenceBand, predictionBand, residualSegments } }),
    [report, lines, units, confidenceBand, predictionBand, residualSegments],
  );
  const drawn = useTurn(wanted, report.rows.row.length > manyPoints);
  const { surface, plots = [] } = useMemo(() => (drawn ? plotsOf(drawn) : {}), [drawn]);

  const hasFit =
    !report.structure.isSeparated || report.coefficients.some(({ estimate }) => estimate !== null);
  const settings = hasFit ? report.effects.flatMap(({ effect }) => effect.held) : [];
  const held = [...new Map(settings.map((setting) => [setting.name, setting])).values()];
  const isTunable =
    report.offers.includes("smoothing") ||
    (report.offers.includes("rows") && Boolean(report.summary.tau));
  const unshown = report.effectCount - report.effects.length;
  const hasDots = report.rows.row.length > 0;
  const isMovable = hasDots && store.parts.movingPoints && store.allows("cells");
  const isByLevel = !store.shows("fit") && report.structure.response.levels.length > 0;
  const dots = isByLevel ? "" : dotsNote(report.structure, held.length > 0);
  if (!hasDots && report.structure.predictors.length === 0) {
    return <p class="picture hint">With no predictor and no rows, there is nothing to draw.</p>;
  }
  if (report.mosaic && report.isTable) {
    return (
      <section class="picture" aria-label="The fit">
        <MosaicFigure mosaic={report.mosaic} />
      </section>
    );
  }
  return (
    <section class="picture" aria-label="The fit">
      <div class={(drawn ? plots : report.effects).length > 1 ? "frames several" : "frames"}>
        {!drawn && range(Math.max(1, report.effects.length)).map(() => <div class="frame" />)}
        {surface && (
          <div class="frame">
            <LinkedSurface
              plot={surface}
              camera={camera}
              onCamera={(turned) => store.show({ camera: turned })}
              onUnavailable={props.onNoWebGl}
            />
          </div>
        )}
        {plots.map((plot, k) => (
          <div class="frame">
            <LinkedFigure plot={plot}>
              {isMovable && drawn && (
                <PointEditor report={drawn.report} picture={drawn.report.effects[k]} />
              )}
            </LinkedFigure>
          </div>
        ))}
      </div>
      {unshown > 0 && (
        <button type="button" onClick={props.onMoreEffects}>
          Show more ({counted(unshown, "predictor")} to go)
        </button>
      )}
      {isTunable && (
        <IfAllowed to="model">
          <Hideable part="fit">
            <Tuning report={report} request={request} />
          </Hideable>
        </IfAllowed>
      )}
      <Switches {...props} {...{ hasFit, isMovable }} />
      {report.weights && report.weights.length <= mostShapes && !surface && (
        <Hideable part="fit">
          <p class="hint">A dot is filled as far as its row counts. A hollow one has no weight.</p>
        </Hideable>
      )}
      {held.length > 0 && (
        <p class="hint">
          Each plot holds the other predictors at their mean or commonest level
          {held.length <= mostHeldNamed && (
            <Words sentence={[" (", ...settingsPhrase(held, wording, " at "), ")"]} />
          )}
          .{" "}
          {hasDots &&
            (dots ?? "Its dots are partial residuals: the fit there, plus each row’s residual.")}
        </p>
      )}
      {held.length === 0 && report.effects.length > 0 && hasDots && dots && (
        <p class="hint">{dots}</p>
      )}
    </section>
  );
}
