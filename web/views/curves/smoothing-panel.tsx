// How the amount of smoothing was chosen, and what the curve gains over a straight line.
import { useMemo } from "preact/hooks";
import type { Smoothing } from "../../engine/curves";
import type { Plot } from "../../plots/description";
import { statisticWords } from "../../text/methods";
import { LinkedFigure } from "../linking";
import { useLeastSquares } from "../methods/beside-least-squares";
import type { PanelProps } from "../methods/panels";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useSmoothing } from "./use-smoothing";

function errorPlot({ option, criterion, path }: Smoothing, now: number): Plot {
  const [name, error] = [statisticWords[option][0], statisticWords[criterion][0]];
  // The wiggliest fits can be so bad as to flatten all the rest.
  const ceiling = 5 * Math.min(...path.scores.filter((score) => score > 0));
  const highest = Math.max(ceiling, 1.1 * Number(path.scores.at(-1)));
  const y = path.scores.map((score) => (score <= highest ? score : Number.NaN));
  return {
    summary: `${error} against ${name}, with the least and the one in use marked.`,
    x: { title: `${name}, log scale`, name, scale: "log", include: now > 0 ? [now] : [] },
    y: { title: error },
    layers: [
      { mark: "line", x: path.values, y },
      ...(now === path.best
        ? []
        : [{ mark: "marker", role: "guide", x: path.best, label: "least" } as const]),
      ...(now > 0 ? [{ mark: "marker", x: now, label: "in use" } as const] : []),
    ],
  };
}

function Flexibility({ report, request }: PanelProps) {
  const { summary, smooths: terms } = report;
  const line = useLeastSquares(request, true, (model) => model.summary());
  const freedom = statisticWords.edf;
  return (
    <div>
      {line && (
        <ResultTable
          captioned
          title="Beside a straight line"
          headings={["Fit", freedom, "s"]}
          rows={[
            ["Smooth", summary.edf ?? null, summary.sigma],
            ...(terms.length > 1
              ? terms.map(({ term, edf }) => [`of which ${term}`, edf, ""])
              : []),
            ["Least squares", line.dfModel + 1, line.sigma],
          ]}
        />
      )}
      <p class="hint">
        A curve with more effective degrees of freedom bends more. It is worth them if it lowers s
        by much.
      </p>
    </div>
  );
}

export function SmoothingPanel(props: PanelProps) {
  const smoothing = useSmoothing(props.request);
  const now = smoothing && props.report.summary[smoothing.option];
  const plot = useMemo(() => smoothing && errorPlot(smoothing, now ?? 0), [smoothing, now]);
  return (
    <Hideable part="numbers">
      <section class="side-by-side" aria-label="The amount of smoothing">
        <div>
          <h2>How smooth?</h2>
          <div class="low-frame">{plot && <LinkedFigure plot={plot} />}</div>
          <p class="hint">
            The error of predicting rows that the fit has not seen. A wiggly curve follows the
            noise, and a stiff one misses the shape.
          </p>
        </div>
        <Flexibility {...props} />
      </section>
    </Hideable>
  );
}
