import type { Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import { rSummary } from "../../text/r-summary";
import { CopyButton } from "../controls";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

/** The report as R's summary() prints it. `request` is what the report was computed from. */
export function AsSummary({ report, request }: { report: Report; request: Request }) {
  const { digits } = useStore().document.value;
  const { value: fit } = useAnswer(
    request,
    async ({ model }) => ({
      ...report,
      formula: request.formula ?? "",
      options: request.options ?? {},
      dropped: report.offers.includes("rows") ? (await model.droppedRows()).length : 0,
      residuals: report.offers.includes("leastSquares")
        ? { ...(await model.residualQuartiles()), rows: report.rows.row }
        : undefined,
    }),
    [report],
  );
  if (!fit) return null;
  const text = rSummary(fit, digits);
  return (
    <div class="as-summary">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="scrolls" aria-label="Summary, as R prints it" tabIndex={0}>
        <pre>{text}</pre>
      </section>
      <CopyButton class="quiet small" text={() => text}>
        Copy summary
      </CopyButton>
    </div>
  );
}
