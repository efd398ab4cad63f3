import { useMemo } from "preact/hooks";
import type { Result } from "../../engine/core";
import type { Plot } from "../../plots/description";
import { spots } from "../../plots/shapes";
import { formatPercent, formatShare } from "../../text/numbers";
import { eventText } from "../../text/outcomes";
import { Dial } from "../dial";
import { LinkedFigure } from "../linking";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

type Classified = Result<"classification">;

function rocPlot(
  roc: Result<"roc">,
  { sensitivity, specificity }: Classified,
  hasNumbers: boolean,
): Plot {
  const { falsePositiveRate: x, truePositiveRate: y, auc } = roc;

  return {
    summary: `ROC curve${hasNumbers ? `, with an area under it of ${formatShare(auc, 3)}` : ""}.`,
    x: { title: "False positive rate (1 − specificity)", include: [0, 1] },
    y: { title: "Sensitivity", include: [0, 1] },
    layers: [
      { mark: "area", role: "wash", x: [...x, 1], y: [...y, 0] },
      { mark: "rule", intercept: 0, slope: 1 },
      { mark: "line", x, y },
      spots([1 - Number(specificity)], [Number(sensitivity)], 1),
    ],
  };
}

function Roc({ report, request, classified }: PanelProps & { classified: Classified }) {
  const store = useStore();
  const { digits } = store.document.value;
  const hasNumbers = store.shows("numbers");
  const { value: roc } = useAnswer(request, ({ model }) => model.roc());
  const plot = useMemo(
    () => roc && rocPlot(roc, classified, hasNumbers),
    [roc, classified, hasNumbers],
  );
  if (!plot || roc?.auc == null) return null;
  return (
    <Hideable part="fit">
      <section aria-label="ROC curve">
        <h3>ROC curve</h3>
        <div class="roc-plot">
          <LinkedFigure plot={plot} />
        </div>
        <Hideable part={["numbers", "sentences"]}>
          <p class="meaning">
            The area under the curve is <strong>AUC = {formatShare(roc.auc, digits - 1)}</strong>:
            the chance that a case with {eventText(report.structure.response)} has a higher fitted
            probability than a case without. Guessing gives 0.5. The mark is the current threshold.
          </p>
        </Hideable>
      </section>
    </Hideable>
  );
}

function Threshold({ event }: { event: string }) {
  const store = useStore();
  const { threshold } = store.document.value;
  const label = `Threshold for predicting ${event}`;
  if (!store.allows("display"))
    return (
      <p>
        {label}: {threshold}
      </p>
    );
  return (
    <Dial
      label={label}
      {...{ min: 0, max: 1, step: 0.01, value: threshold }}
      onChange={(value) => store.show({ threshold: value })}
    />
  );
}

export function Classification({ report, request }: PanelProps) {
  const { threshold, digits } = useStore().document.value;
  const { value, error } = useAnswer(request, ({ model }) => model.classification({ threshold }), [
    threshold,
  ]);
  if (!value || error) return null;
  const { levels, counts, accuracy, commonestShare, sensitivity, specificity } = value;
  const isBinary = !report.offers.includes("levels");
  const event = eventText(report.structure.response);
  const percent = (share: number) => formatPercent(share, digits - 1);
  return (
    <>
      <section aria-label="Classification">
        <h3>Classification</h3>
        {isBinary ? (
          <Threshold event={event} />
        ) : (
          <p class="hint">Each row is given its likeliest level.</p>
        )}
        <ResultTable
          title="Classification table"
          headings={["Observed", ...levels.map((level) => `Predicted ${level}`)]}
          rows={counts.map((row, j) => [
            levels[j] ?? "",
            ...row.map((count) => (count !== null && Number.isInteger(count) ? { count } : count)),
          ])}
        />
        <Hideable part={["numbers", "sentences"]}>
          <p class="meaning" role="status">
            <strong>{percent(accuracy)}</strong> are predicted correctly, against{" "}
            {percent(commonestShare)} from always guessing the commonest outcome.
            {sensitivity !== null &&
              specificity !== null &&
              ` That is ${percent(sensitivity)} of the cases with ${event} (the sensitivity) and ${percent(specificity)} of the others (the specificity).`}
          </p>
          <p class="hint">These rows made the model, so it will do somewhat worse on new ones.</p>
        </Hideable>
      </section>
      {isBinary && <Roc report={report} request={request} classified={value} />}
    </>
  );
}
