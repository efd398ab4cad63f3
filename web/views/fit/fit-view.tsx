import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { unitOf } from "../../document/document";
import { fitPanels } from "../../document/embedding";
import { takesCurve } from "../../document/fitting";
import { reachesOf } from "../../document/presenting";
import type { Ask } from "../../engine/client";
import { pause } from "../../engine/pause";
import { canShowSurface, type Report, type Wanted } from "../../engine/report";
import type { Request } from "../../engine/request";
import { hasWebGl } from "../../plots/web-gl";
import { centreOf } from "../../text/centre";
import { counted } from "../../text/numbers";
import type { Wording } from "../../text/sentences";
import { useAnnounced } from "../access/use-announced";
import { onDemand } from "../controls";
import { InPanel } from "../embed/limits";
import { MethodPanels } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { Staleness } from "../staleness";
import { useStore } from "../store";
import { Suggestion } from "../suggestion";
import { useAnswer } from "../use-answer";
import { CoefficientTable, FitStatistics } from "./coefficient-table";
import { Equations } from "./equations";
import { fitInWords } from "./in-words";
import { Meaning } from "./meaning";
import { Picture } from "./picture";
import { ResidualPlots } from "./residual-plots";

const AsSummary = onDemand(async () => (await import("../presenting/as-summary")).AsSummary);

const ErrorsNote = onDemand(async () => (await import("../errors/note")).ErrorsNote);
const StartPanel = onDemand(async () => (await import("../curves/start-panel")).StartPanel);
const CurveEquations = onDemand(
  async () => (await import("../curves/curve-reading")).CurveEquations,
);
const CurveMeaning = onDemand(async () => (await import("../curves/curve-reading")).CurveMeaning);

const LinkEquations = onDemand(async () => (await import("../glm/link-reading")).LinkEquations);
const LinkMeaning = onDemand(async () => (await import("../glm/link-reading")).LinkMeaning);

const GuessView = onDemand(async () => (await import("../guess/guess-view")).GuessView);

const readingPanels = ["equation", "table", "sentences"] as const;

/** WebGL is slow to ask about, so that waits until there is a surface to draw. */
async function reportOf({ model, view }: Ask, wanted: Wanted): Promise<Report> {
  // After a slow fit the worker turns back here, and a report that is no longer wanted is not made.
  const [, report] = await Promise.all([model.offers(), view.report(wanted)]);
  if (!report.surface) return report;
  const canDraw = hasWebGl();
  await pause();
  return canDraw ? report : view.report({ ...wanted, surface: false });
}

export function FitView() {
  const store = useStore();
  const document = store.parts;
  const webGlFailed = useSignal(false);
  const movesPoints = document.movingPoints && store.allows("cells") && !document.guessing.open;
  const wanted = {
    surface: document.surface && !movesPoints && !webGlFailed.value,
    batches: document.effectBatches,
    reaches: reachesOf(document.presenting.plots),
  };
  const answer = useAnswer("model", (ask) => reportOf(ask, wanted), [JSON.stringify(wanted)]);
  const { value: report, request } = answer;
  const isSettled = report && request && !answer.pending && !store.moving.value;
  const gist = isSettled && store.shows("numbers") && store.shows("fit") ? fitInWords(report) : "";
  useAnnounced(
    isSettled ? `Fitted ${request.formula} to ${counted(report.summary.n, "row")}. ${gist}` : "",
    document.movingPoints || document.guessing.open,
  );
  const hasStart = takesCurve(document.fitting) && store.allows("model");
  return (
    <>
      <Hideable part={["fit", "numbers"]}>
        {hasStart && <StartPanel isLost={answer.error?.kind === "notConverged"} />}
      </Hideable>
      <Staleness answer={answer}>
        {report && request && (
          <Fitted {...{ report, request, webGlFailed }} isStale={Boolean(answer.error)} />
        )}
      </Staleness>
    </>
  );
}

/** It is drawn for each answer, and not for the question too. */
function Fitted(props: {
  report: Report;
  request: Request;
  isStale: boolean;
  webGlFailed: Signal<boolean>;
}) {
  const { report, request, webGlFailed } = props;
  const store = useStore();
  const document = store.parts;
  // A warning that came and went during a drag would move the plot from under the pointer.
  const warnings = useRef(report.warnings);
  if (!store.moving.value) warnings.current = report.warnings;

  const { digits, units } = document;
  const panels = fitPanels.filter((panel) => store.hasPanel(panel));
  const isSideBySide =
    panels.includes("plot") && readingPanels.some((panel) => panels.includes(panel));
  const isCurve = report.offers.includes("curve") || report.offers.includes("smoothing");
  const hasLink = report.structure.link !== "identity";
  const Drawing =
    document.guessing.open && report.offers.includes("leastSquares") ? GuessView : Picture;
  const wording: Wording = {
    structure: report.structure,
    digits,
    centre: centreOf(report.summary, report.offers),
    unitOf: (name) => unitOf({ units }, name),
  };
  return (
    <>
      <Hideable part="verdicts">
        {warnings.current.map((warning) => (
          <p class="message caution">
            {warning.message}{" "}
            <Hideable part="remedies">
              {!props.isStale && <Suggestion message={warning} />}
            </Hideable>
          </p>
        ))}
      </Hideable>
      <div
        class={Drawing === GuessView ? "fit-view guessing" : "fit-view"}
        data-stacked={isSideBySide ? undefined : panels.join(" ")}
        data-wordy={
          report.coefficients.length > 3 || (report.findings?.findings.length ?? 0) > 2
            ? ""
            : undefined
        }
      >
        <InPanel name="plot">
          <Drawing
            request={request}
            report={report}
            wording={wording}
            hasWebGl={canShowSurface(report.structure) && !webGlFailed.value && hasWebGl()}
            onNoWebGl={() => (webGlFailed.value = true)}
            onMoreEffects={() => store.show({ effectBatches: document.effectBatches + 1 })}
          />
        </InPanel>
        <section class="reading" aria-label="The fit in numbers and words">
          <Hideable part="numbers">
            <InPanel name="equation">
              {hasLink && <LinkEquations {...{ report, wording }} />}
              {!hasLink && report.offers.includes("linear") && (
                <Equations report={report} digits={digits} />
              )}
              {isCurve && <CurveEquations {...{ report, request, wording }} />}
            </InPanel>
            <InPanel name="table">
              {document.presenting.asSummary ? (
                <AsSummary report={report} request={request} />
              ) : (
                <>
                  {report.offers.includes("coefficients") && report.coefficients.length > 0 && (
                    <CoefficientTable report={report} digits={digits} />
                  )}
                  <FitStatistics report={report} digits={digits} />
                </>
              )}
              {Object.keys(document.fitting).length > 0 && <ErrorsNote {...{ report, request }} />}
            </InPanel>
          </Hideable>
          <Hideable part="sentences">
            <InPanel name="sentences">
              {hasLink ? (
                <LinkMeaning {...{ report, wording }} />
              ) : (
                <Meaning report={report} wording={wording} />
              )}
              {isCurve && <CurveMeaning {...{ report, request, wording }} />}
            </InPanel>
          </Hideable>
        </section>
        <InPanel name="details">
          <MethodPanels report={report} request={request} />
        </InPanel>
        <Hideable part="fit">
          <InPanel name="residuals">
            <ResidualPlots report={report} request={request} />
          </InPanel>
        </Hideable>
      </div>
    </>
  );
}
