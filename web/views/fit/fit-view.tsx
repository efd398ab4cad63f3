import { type Signal, useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { unitOf } from "../../document/document";
import { fitPanels } from "../../document/embedding";
import { takesCurve } from "../../document/fitting";
import { reachKey } from "../../document/presenting";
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
import { type Answer, useStore } from "../store";
import { Suggestion } from "../suggestion";
import { useAnswer } from "../use-answer";
import { CoefficientTable, FitStatistics } from "./coefficient-table";
import { Equations } from "./equations";
import { fitInWords } from "./in-words";
import { Meaning } from "./meaning";
import { Picture } from "./picture";
import { canShowSurface, type Report, reportOf } from "./report";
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

export function FitView() {
  const store = useStore();
  const document = store.document.value;
  const webGlFailed = useSignal(false);
  const { effectBatches: batches } = document;
  const { plots: looks } = document.presenting;
  const movesPoints = document.movingPoints && store.allows("cells") && !document.guessing.open;
  const isSolid = document.surface && !movesPoints;
  const surface = () => isSolid && !webGlFailed.value && hasWebGl();
  const answer = useAnswer("model", (ask) => reportOf(ask, { surface, batches, looks }), [
    isSolid,
    webGlFailed.value,
    batches,
    reachKey(looks),
  ]);
  const hasStart = takesCurve(document.fitting) && store.allows("model");
  // During a drag it is drawn once a frame, for the answer, and not for the question too.
  const fitted = useMemo(
    () => (
      <Fitted
        answer={answer}
        webGlFailed={webGlFailed}
        onMoreEffects={() => store.show({ effectBatches: batches + 1 })}
      />
    ),
    [answer.value, answer.error, batches, store.moving.value ? undefined : answer.pending],
  );
  return (
    <>
      <Hideable part={["fit", "numbers"]}>
        {hasStart && <StartPanel isLost={answer.error?.kind === "notConverged"} />}
      </Hideable>
      {fitted}
    </>
  );
}

function Fitted(props: {
  answer: Answer<Report>;
  webGlFailed: Signal<boolean>;
  onMoreEffects: () => void;
}) {
  const { answer, webGlFailed } = props;
  const { value: report, request } = answer;
  const store = useStore();
  const document = store.document.value;
  // A warning that came and went during a drag would move the plot from under the pointer.
  const warnings = useRef(report?.warnings);
  if (!store.moving.value) warnings.current = report?.warnings;
  const isSettled = report && request && !answer.pending && !store.moving.value;
  const gist = isSettled && store.shows("numbers") && store.shows("fit") ? fitInWords(report) : "";
  useAnnounced(
    isSettled ? `Fitted ${request.formula} to ${counted(report.summary.n, "row")}. ${gist}` : "",
    document.movingPoints || document.guessing.open,
  );
  if (!report || !request) return <Staleness answer={answer} />;

  const { digits } = document;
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
    unitOf: (name) => unitOf(document, name),
  };
  return (
    <Staleness answer={answer}>
      <Hideable part="verdicts">
        {warnings.current?.map((warning) => (
          <p class="message caution">
            {warning.message}{" "}
            <Hideable part="remedies">{!answer.error && <Suggestion message={warning} />}</Hideable>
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
            onMoreEffects={props.onMoreEffects}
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
            <ResidualPlots report={report} request={answer.request} />
          </InPanel>
        </Hideable>
      </div>
    </Staleness>
  );
}
