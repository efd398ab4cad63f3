import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, N, Scene } from "../../scene";
import { sampleCount } from "./ridge";

const shownCount = 25;

export function Remedies() {
  const store = useStore();
  const [truth, turn] = useSimulation();
  const { value } = useAnswer("model", async ({ model }) => {
    const { coefficients } = await model.samples({ truth, count: sampleCount });
    return { slope: coefficients[1], isAlone: coefficients.length === 2 };
  });
  const slope = value?.slope;
  const plot = useMemo((): Plot | undefined => {
    if (!slope) return undefined;
    const { estimates, low, high } = slope;
    return {
      summary: `The 95% intervals for the slope of x1 in ${shownCount} samples, and its true value.`,
      x: { title: "Sample", domain: [0, shownCount + 1] },
      y: { title: "Slope of x1", domain: [-3.5, 5.5] },
      layers: [
        { mark: "intervals", x: range(1, shownCount + 1), y: estimates, low, high },
        { mark: "rule", intercept: truth.slopes[0] ?? NaN },
      ],
    };
  }, [slope]);
  return (
    <Scene
      intro={
        <p>
          Each bar is one sample’s 95% interval for the slope of x1, and the dashed line is the
          truth. The predictors’ correlation is {truth.collinearity}. Try the two usual remedies:
          more rows, or dropping a predictor.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Dial
            label="Rows"
            min={40}
            max={1000}
            step={40}
            value={truth.n}
            onChange={(n) => turn({ n })}
          />
          <Choices<string>
            label="Predictors"
            value={store.document.value.formula}
            choices={[
              ["y ~ x1 + x2", "Both"],
              ["y ~ x1", "Drop x2"],
            ]}
            onChange={(formula) => store.change({ formula })}
          />
        </>
      }
      readouts={
        slope && [
          ["Mean of the estimates", formatNumber(slope.mean, 3)],
          ["Their SD", formatNumber(slope.sd, 2)],
        ]
      }
      notice={
        slope &&
        (value.isAlone ? (
          <p>
            The intervals are short, but they gather at <N value={slope.mean} digits={2} />: x1 now
            takes the credit for x2 as well. That is fine for predicting along the ridge, and wrong
            if you want the slope with x2 fixed.
          </p>
        ) : (
          <p>
            The intervals are honest: they centre on the truth, and their length owns up to what the
            data cannot tell. Four times the rows roughly halves them. Better still, if you can
            choose, are rows away from the ridge.
          </p>
        ))
      }
    />
  );
}
