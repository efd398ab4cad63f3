import { useMemo } from "preact/hooks";
import type { Place } from "../../../plots/description";
import { SolidHandles } from "../../../plots/solid-handles";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { settled } from "../../matrix";
import { N, Scene } from "../../scene";
import { SolidFrame } from "../../solid";
import { origin, placeOf, rightAngle, spacePlot, stroke, view } from "./space";
import { movement, ones, projectionOf, Scatter, useResponse, xs } from "./three-rows";

export function Drop() {
  const store = useStore();
  const [ys, move] = useResponse();
  const tip = {
    ...placeOf(ys),
    label: "Tip of the arrow y",
    moves: "y" as const,
    colour: "var(--dot)",
    step: movement.step,
    onMove: (to: Place) => move(1, to.y),
    onEnd: () => store.commit(),
  };
  const { value } = useAnswer("model", async (ask) => {
    const fit = await projectionOf(ask);
    const { products, degrees } = await ask.core.innerProducts({
      vectors: [fit.residual, ones, xs],
    });
    return { ...fit, products: products[0] ?? [], degrees: degrees[0] ?? [] };
  });
  const plot = useMemo(
    () =>
      value &&
      spacePlot(
        "The fit ŷ lies in the plane, and the residual e rises from it to y at a right angle.",
        [
          stroke(origin, ones, { group: 2, label: "1" }),
          stroke(origin, xs, { group: 2, label: "x" }),
          rightAngle(value.fitted, origin, value.y),
          stroke(origin, value.fitted, { label: "ŷ" }),
          stroke(origin, value.y, { group: "ink", label: "y" }),
          stroke(value.fitted, value.y, { group: "highlight" }),
        ],
      ),
    [value],
  );
  return (
    <Scene
      wide
      intro={
        <p>
          The fit ŷ is the shadow that y casts straight onto the plane: its projection. The arrow
          from ŷ to y is the residual, e. Move y by its tip or by the three points, and turn the box
          until the plane is edge on.
        </p>
      }
      picture={
        <Beside>
          <SolidFrame plot={plot} from={view}>
            <SolidHandles handles={[tip]} />
          </SolidFrame>
          <Scatter y={value?.y} line={value?.fitted} isMovable />
        </Beside>
      }
      readouts={
        value && [
          ["Residuals, e", value.residual.map((e) => formatNumber(settled(e), 3)).join(", ")],
          ["Sum of 1 × e", formatNumber(settled(value.products[1]), 3)],
          ["Sum of x × e", formatNumber(settled(value.products[2]), 3)],
        ]
      }
      notice={
        value &&
        (value.sse > 0 ? (
          <p>
            The residual is at <N value={value.degrees[1]} />° to the column of ones and{" "}
            <N value={value.degrees[2]} />° to x, so it is square to the whole plane. In symbols,
            X′e = 0, or X′X b = X′y. These are the normal equations, and “normal” here means at a
            right angle.
          </p>
        ) : (
          <p>
            The three points are on one line, so y lies in the plane. It is its own shadow, and the
            residual has no length. Move a point off the line.
          </p>
        ))
      }
    />
  );
}
