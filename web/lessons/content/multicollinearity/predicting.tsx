import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import type { Prediction } from "../../../engine/model";
import type { Point } from "../../../plots/box";
import type { Plot } from "../../../plots/description";
import { Handles } from "../../../plots/handles";
import { formatInterval, formatNumber, formatPValue } from "../../../text/numbers";
import { LinkedFigure } from "../../../views/linking";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { Frame, N, Scene } from "../../scene";
import { standardFloor as floor, SolidFrame, through } from "../../solid";
import { view, wobbleOf, wobblePlot } from "./ridge";

export const predictingAt = ({ predicting }: ExplorerDocument, { x, y }: Point) => ({
  predicting: {
    ...predicting,
    values: [x, y].map((value, j) => ({ column: `x${j + 1}`, text: String(value) })),
  },
});

const widthOf = ({ confLow, confHigh }: Prediction) => Number(confHigh) - Number(confLow);

export function Predicting() {
  const store = useStore();
  const { simulation, predicting } = store.document.value;
  const [x1 = 0, x2 = 0] = predicting.values.map(({ text }) => Number(text));
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const [wobble, { table }, summary] = await Promise.all([
        wobbleOf(ask, simulation),
        ask.model.predict({ rows: { x1: [x1, 0], x2: [x2, 0] } }),
        ask.model.summary(),
      ]);
      const [here, centre] = table as [Prediction, Prediction];
      return { ...wobble, spot: { x: x1, z: x2 }, here, centre, summary };
    },
    [x1, x2],
  );
  const plots = useMemo(() => {
    if (!value) return undefined;
    const { points, spot, here } = value;
    const upright = (...heights: (number | null)[]) =>
      through(...heights.map((y) => ({ ...spot, y: y ?? NaN })));
    const flat: Plot = {
      summary: "The floor from above: x2 against x1. The rows lie along one diagonal.",
      x: floor.x,
      y: floor.z,
      layers: [{ mark: "points", x: points.x, y: points.z, rows: points.rows }],
    };
    const solid = wobblePlot(value, [
      { mark: "line", role: "guide", group: "highlight", ...upright(0, here.confLow) },
      { mark: "line", group: "highlight", ...upright(here.confLow, here.confHigh) },
    ]);
    return { flat, solid };
  }, [value]);
  const handle = {
    label: "Where to predict",
    x: x1,
    y: x2,
    colour: "var(--highlight)",
    step: { x: 0.1, y: 0.1 },
    onMove: (to: Point) => store.preview(predictingAt(store.document.peek(), to)),
    onEnd: () => store.commit(),
  };
  return (
    <Scene
      wide
      intro={
        <p>
          The second picture is the seen from above. Drag the ring to choose where to predict: first
          along the ridge, then away from it. The bar in the box is the 95% interval for the mean
          there.
        </p>
      }
      picture={
        <Beside>
          <SolidFrame plot={plots?.solid} from={view} />
          <Frame>
            {plots && (
              <LinkedFigure plot={plots.flat}>
                <Handles handles={[handle]} />
              </LinkedFigure>
            )}
          </Frame>
        </Beside>
      }
      readouts={
        value && [
          ["95% interval", formatInterval(value.here.confLow, value.here.confHigh, 3)],
          ["Its width", formatNumber(widthOf(value.here), 3)],
          ["Width at the centre", formatNumber(widthOf(value.centre), 3)],
        ]
      }
      notice={
        value && (
          <p>
            {value.here.extrapolation !== "none"
              ? "No row is like this spot, so the planes have more room to disagree about it."
              : "Among the rows, all the planes nearly agree, so predictions are sound."}{" "}
            The model as a whole fits well, with R² ={" "}
            <N value={value.summary.rSquared} digits={2} />. Yet the slopes’ own p-values are{" "}
            <strong>{formatPValue(value.coefficients[1]?.pValue, 3)}</strong> and{" "}
            <strong>{formatPValue(value.coefficients[2]?.pValue, 3)}</strong>, because each can
            stand in for the other.
          </p>
        )
      }
    />
  );
}
