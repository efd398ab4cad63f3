import type { ResultCell } from "../../export/results";
import type { PanelProps } from "../methods/panels";
import { ResultTable } from "../result-table";
import { useAnswer } from "../use-answer";
import { ShownResponse } from "./response-list";

/** The Fit view shows one response. This has them all. */
export function JointPanel({ request }: PanelProps) {
  const { value: joint } = useAnswer(request, (ask) => ask.model.joint());
  if (!joint) return null;
  const { responses, coefficients } = joint;
  const count = coefficients.length / responses.length;
  const matrix = (title: string, rows: typeof joint.residualCovariance) => (
    <ResultTable
      title={title}
      captioned
      headings={["", ...responses]}
      rows={rows.map((row, i) => [responses[i] ?? "", ...row])}
    />
  );
  return (
    <section class="joint-panel" aria-label="All the responses">
      <ShownResponse names={responses} />
      <p class="hint">
        Each response has the coefficients that it would have alone, on the rows that have them all.
        Their residuals vary together, which the MANOVA in Tests and the ellipses in Predict allow
        for.
      </p>
      <div class="joint-tables">
        <ResultTable
          title="Coefficients of every response"
          captioned
          headings={[
            "Term",
            ...responses.flatMap((name) => [
              name,
              ["SE", `The standard error for ${name}`] as const,
            ]),
          ]}
          rows={coefficients.slice(0, count).map(({ term }, k) => [
            { term },
            ...responses.flatMap((_, j): ResultCell[] => {
              const { estimate = null, stdError = null } = coefficients[j * count + k] ?? {};
              return [{ estimate, stdError }, stdError];
            }),
          ])}
        />
        {matrix("Residual covariance", joint.residualCovariance)}
        {matrix("Residual correlation", joint.residualCorrelation)}
      </div>
    </section>
  );
}
