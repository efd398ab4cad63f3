import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, Scene } from "../../scene";

const readings: Record<string, string> = {
  "y1 ~ x1": "Set 1 is what the numbers lead you to expect: a line, with even scatter.",
  "y2 ~ x2": "Set 2 is a smooth curve, and the residuals show an arch. A line is the wrong model.",
  "y3 ~ x3": "Set 3 is a nearly exact line, which one outlier has tilted.",
  "y4 ~ x4": "In set 4, one point decides the slope alone, and hides it with a residual of zero.",
};

const sets = Object.keys(readings).map((formula, k) => [formula, `Set ${k + 1}`] as const);

export function Quartet() {
  const store = useStore();
  const document = store.document.value;
  const { value, request } = useAnswer("model", fittedOf);
  const plots = useMemo((): Plot[] => {
    if (!value) return [];
    const plot = fittedPlot(value, document);
    const { row, residual } = value.rows;
    const x = { title: "x", domain: [2, 20] } as const;
    return [
      { ...plot, x, y: { title: "y", domain: [2, 14] } },
      {
        summary: "The residuals against x.",
        x,
        y: { title: "Residual", domain: [-3.6, 3.6] },
        layers: [
          { mark: "rule", intercept: 0 },
          { mark: "points", x: value.effect.x, y: residual, rows: row },
        ],
      },
    ];
  }, [value]);
  const [intercept, slope] = value?.coefficients ?? [];
  return (
    <Scene
      wide
      intro={
        <p>
          With real data there is no truth to compare with. In 1973 the statistician Francis
          Anscombe made up four small data sets. Go through them, with one eye on the numbers.
        </p>
      }
      picture={plots.map((plot) => <Frame plot={plot} />)}
      controls={
        <Choices
          label="Anscombe’s quartet"
          value={document.formula}
          choices={sets}
          onChange={(formula) => store.change({ formula })}
        />
      }
      readouts={
        value && [
          ["Intercept", formatNumber(intercept?.estimate, 3)],
          ["Slope", formatNumber(slope?.estimate, 3)],
          ["Its standard error", formatNumber(slope?.stdError, 3)],
          ["R²", formatNumber(value.summary.rSquared, 2)],
        ]
      }
      notice={
        value && (
          <p>
            {readings[request?.formula ?? ""]} The numbers are the same for all four, so they cannot
            tell you whether the assumptions hold. Plots can: look at the data and the residuals
            before you trust an interval.
          </p>
        )
      }
    />
  );
}
