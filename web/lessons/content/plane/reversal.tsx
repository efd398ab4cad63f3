import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Dial } from "../../../views/dial";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame, N, Scene } from "../../scene";
import { standardFloor as floor, onFit, planeOf, slopeOf, through } from "../../solid";

export const opposed = {
  seed: 3,
  n: 150,
  intercept: 10,
  slopes: [1, 2],
  means: [0],
  spreads: [1],
  sd: 0.4,
  collinearity: -0.8,
};

const levels = [-1, 0, 1];
const across = (z: number) => floor.x.domain.map((x) => ({ x, z }));

export function Reversal() {
  const store = useStore();
  const [truth, turn] = useSimulation();
  const { value } = useAnswer("model", async (ask) => {
    const alone = askOf({ ...store.document.peek(), formula: "y ~ x1" });
    const [plane, lines, simple, coefficients, { correlation }] = await Promise.all([
      planeOf(ask, floor),
      Promise.all(levels.map((z) => onFit(ask, floor, across(z)))),
      onFit(alone, floor, across(0)),
      alone.model.coefficients(),
      ask.table.describe({ columns: ["x1", "x2"] }),
    ]);
    const slopes = { held: slopeOf(plane, "x1"), alone: slopeOf({ coefficients }, "x1") };
    return { ...plane, ...slopes, lines, simple, r: Number(correlation[0]?.[1]) };
  });
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { x, y, z, rows } = value.points;
    const groups = Int32Array.from(z, (at) => Number(at > -0.5) + Number(at > 0.5));
    return {
      summary:
        "y against x1, with three parallel lines that hold x2 fixed, and the line on x1 alone.",
      x: floor.x,
      y: { title: "y", domain: [3, 17] },
      legend: { title: "x2", levels: ["low", "middle", "high"] },
      layers: [
        { mark: "points", x, y, rows, groups },
        ...value.lines.map((line, group) => ({
          mark: "line" as const,
          group,
          ...through(...line),
        })),
        { mark: "line", group: 6, label: "x1 alone", ...through(...value.simple) },
      ],
    };
  }, [value]);
  return (
    <Scene
      intro={
        <p>
          In these simulated rows, y rises with both x1 and x2. The parallel lines hold x2 fixed,
          and the one named “x1 alone” ignores it. Change only how the two predictors go together.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Dial
          label="Correlation of x1 and x2"
          min={-0.9}
          max={0.9}
          step={0.05}
          value={truth.collinearity}
          onChange={(collinearity) => turn({ collinearity })}
        />
      }
      readouts={
        value && [
          ["Slope with x2 fixed", formatNumber(value.held, 3)],
          ["Slope of x1 alone", formatNumber(value.alone, 3)],
          ["r in this sample", formatNumber(value.r, 2)],
        ]
      }
      notice={
        value && (
          <p>
            {Math.abs(value.r) < 0.1
              ? "With the predictors nearly uncorrelated, nothing comes along with x1, and the two slopes nearly agree. Experiments are designed to be like this."
              : `Rows with more x1 have ${value.r > 0 ? "more" : "less"} x2, which ${value.r > 0 ? "raises" : "lowers"} the simple slope${value.alone < 0 ? " so far that it changes sign" : ""}.`}{" "}
            Neither <N value={value.held} /> nor <N value={value.alone} /> is wrong. They answer
            different questions, so a slope means little until you know what else is in the model.
          </p>
        )
      }
    />
  );
}
