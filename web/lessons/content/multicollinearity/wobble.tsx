import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useAnswer } from "../../../views/use-answer";
import { N, Scene } from "../../scene";
import { SolidFrame, slopeOf } from "../../solid";
import { RidgeControls, sampleCount, view, wobbleOf, wobblePlot } from "./ridge";

export function Wobbling() {
  const [truth] = useSimulation();
  const { value } = useAnswer("model", async (ask) => ({
    ...(await wobbleOf(ask, truth)),
    isRidge: truth.collinearity >= 0.8,
  }));
  const plot = useMemo(() => value && wobblePlot(value), [value]);
  return (
    <Scene
      intro={
        <p>
          In this simulation both true slopes are 1. The filled plane is fitted to the points, and
          the bare outlines to other samples with fresh noise. Draw a few samples. Then raise the
          correlation, and draw again.
        </p>
      }
      picture={<SolidFrame plot={plot} from={view} />}
      controls={<RidgeControls />}
      readouts={
        value && [
          ["Slope of x1", formatNumber(slopeOf(value, "x1"), 3)],
          ["Slope of x2", formatNumber(slopeOf(value, "x2"), 3)],
          ["SD of x1’s slope", formatNumber(value.estimands[1]?.sd, 2)],
        ]
      }
      notice={
        value && (
          <p>
            {value.isRidge
              ? "The points have gathered on a ridge, and the plane rocks on it like a board on a fence. Nothing off to the sides holds it. This is multicollinearity."
              : "The points are spread over the floor, and hold the plane as legs hold a table."}{" "}
            Over {sampleCount} samples, the slope of x1 averages{" "}
            <N value={value.estimands[1]?.mean} digits={2} />, give or take{" "}
            <N value={value.estimands[1]?.sd} digits={2} />.
          </p>
        )
      }
    />
  );
}
