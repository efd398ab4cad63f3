import { useMemo } from "preact/hooks";
import type { Result } from "../../../engine/core";
import type { Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatNumber, formatShare } from "../../../text/numbers";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useAnswer } from "../../../views/use-answer";
import { N, Scene } from "../../scene";
import { SolidAndFlat } from "../../solid";
import { RidgeControls, view, type Wobble, wobbleOf, wobblePlot } from "./ridge";

const domain = [-2.5, 4.5] as const;
const dotCount = 60;

function slopesPlot({ estimands, ellipse }: Wobble & { ellipse: Result<"ellipse"> }): Plot {
  const [x = [], y = []] = estimands.slice(1).map(({ estimates }) => estimates.slice(0, dotCount));
  const [across = NaN, up = NaN] = ellipse.center.map(Number);
  return {
    summary: `The two slopes of ${dotCount} samples, and this sample’s 95% confidence ellipse. Dashed lines cross at the truth.`,
    x: { title: "Slope of x1", domain },
    y: { title: "Slope of x2", domain },
    layers: [
      { mark: "rule", intercept: estimands[2]?.truth ?? NaN },
      { mark: "marker", role: "guide", x: estimands[1]?.truth ?? NaN },
      spots(x, y, 1),
      { mark: "area", x: ellipse.x, y: ellipse.y },
      { mark: "line", x: ellipse.x, y: ellipse.y },
      spots([across], [up]),
    ],
  };
}

export function Stretching() {
  const [truth] = useSimulation();
  const { value } = useAnswer("model", async (ask) => {
    const [wobble, ellipse, vif] = await Promise.all([
      wobbleOf(ask, truth),
      ask.model.ellipse({ terms: ["x1", "x2"] }),
      ask.model.vif(),
    ]);
    return { ...wobble, ellipse, inflation: vif[0] };
  });
  const plots = useMemo(
    () => value && { solid: wobblePlot(value), flat: slopesPlot(value) },
    [value],
  );
  const [long, short] = value?.ellipse.semiAxes ?? [];
  return (
    <Scene
      wide
      intro={
        <p>
          Each plane is a pair of slopes, and so one mark in the second picture. The ellipse holds
          the pairs that this sample finds believable, with 95% confidence. Raise the correlation.
        </p>
      }
      picture={<SolidAndFlat {...plots} from={view} />}
      controls={<RidgeControls />}
      readouts={
        value && [
          ["Ellipse’s length ÷ width", formatNumber(Number(long) / Number(short), 3)],
          ["Variance inflation, VIF", formatNumber(value.inflation?.gvif, 3)],
        ]
      }
      notice={
        value && (
          <p>
            The two estimates have a correlation of{" "}
            <strong>{formatShare(value.ellipse.correlation, 2)}</strong>.{" "}
            {value.ellipse.correlation < -0.45
              ? "When one is too high the other tends to be too low: the data know their sum well, but not how to share it out."
              : "The ellipse is fairly round, so each slope is known on its own."}{" "}
            Each standard error is <N value={value.inflation?.adjusted} /> times what uncorrelated
            predictors would give, which is the square root of the VIF.
          </p>
        )
      }
    />
  );
}
