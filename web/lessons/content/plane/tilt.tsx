import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, N, Scene } from "../../scene";
import { planeOf, SolidFrame, slopeOf } from "../../solid";
import { box, view } from "./cars";

const formulas = [
  ["mpg ~ wt", "Weight"],
  ["mpg ~ hp", "Power"],
  ["mpg ~ wt + hp", "Both"],
] as const;

export function Tilt() {
  const store = useStore();
  const { value } = useAnswer("model", async (ask) => ({
    ...(await planeOf(ask, box)),
    sums: await ask.model.sumsOfSquares(),
  }));
  const plot = useMemo(
    () =>
      value && {
        ...box,
        summary:
          "3D scatterplot of 32 cars’ mileage against weight and power, with the fitted plane and the residuals.",
        vector: true,
        points: value.points,
        surface: value.surface,
      },
    [value],
  );
  const [weight = 0, power = 0] = value ? ["wt", "hp"].map((name) => slopeOf(value, name)) : [];
  return (
    <Scene
      intro={
        <p>
          Each dot is a car, placed on the floor by its weight and power, and raised by its miles
          per gallon. Drag the box to turn it, or use the arrow keys. Then let the fit use both
          predictors.
        </p>
      }
      picture={<SolidFrame plot={plot} from={view} />}
      controls={
        <Choices<string>
          label="Predict from"
          value={store.document.value.formula}
          choices={formulas}
          onChange={(formula) => store.change({ formula })}
        />
      }
      readouts={
        value && [
          ["Slope along weight", formatNumber(weight, 3)],
          ["Slope along power", formatNumber(power, 3)],
          ["Squared residuals", formatNumber(value.sums.residual, 3)],
        ]
      }
      notice={
        value &&
        (weight && power ? (
          <p>
            The fit is a plane, with a slope in each direction: mpg ={" "}
            <N value={slopeOf(value, "(Intercept)")} /> − <N value={-weight} /> × weight −{" "}
            <N value={-power} /> × power. Residuals are still upright gaps, and no plane has a
            smaller sum of their squares. Both slopes are gentler than they were alone.
          </p>
        ) : (
          <p>
            This sheet is the ordinary line on {weight ? "weight" : "power"}, stretched sideways. It
            must stay level along {weight ? "power" : "weight"}, so it cannot follow the cars in
            that direction.
          </p>
        ))
      }
    />
  );
}
