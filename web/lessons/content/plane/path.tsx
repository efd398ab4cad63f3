import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Place, Plot, SurfacePlot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Dial } from "../../../views/dial";
import { useAnswer } from "../../../views/use-answer";
import { N, Scene } from "../../scene";
import { onFit, type Plane, planeOf, SolidAndFlat, slopeOf, through } from "../../solid";
import { box, cars, view } from "./cars";

/** The line of one column on weight alone. */
async function onWeight(response: string) {
  const ask = askOf(cars(`${response} ~ wt`));
  const ends = box.x.domain.map((x) => ({ x, z: 0 }));
  const slope = slopeOf({ coefficients: await ask.model.coefficients() }, "wt");
  return { slope, ends: await onFit(ask, box, ends) };
}

interface Route extends Plane {
  path: Place[];
  simple: Place[];
}

function plotsOf({ points, surface, path, simple }: Route): { solid: SurfacePlot; flat: Plot } {
  const shadow = path.map((place) => ({ ...place, y: box.y.domain[0] }));
  return {
    solid: {
      ...box,
      summary:
        "A path across the fitted plane from light cars to heavy ones, with its shadow on the floor.",
      vector: true,
      points: { ...points, fitted: undefined },
      surface,
      marks: [
        { mark: "facet", group: 1, ...through(...shadow, ...path.slice().reverse()) },
        { mark: "line", role: "arrow", group: 1, ...through(...path) },
      ],
    },
    flat: {
      summary:
        "Mileage against weight, with the path seen from the side, and the line on weight alone.",
      x: box.x,
      y: box.y,
      layers: [
        { mark: "points", x: points.x, y: points.y, rows: points.rows },
        { mark: "line", group: 1, ...through(...path) },
        { mark: "line", role: "guide", label: "weight alone", ...through(...simple) },
      ],
    },
  };
}

export function Path() {
  const percent = useSignal(0);
  const { value: lines } = useAnswer("table", async ({ table }) => ({
    power: await onWeight("hp"),
    mileage: await onWeight("mpg"),
    middle: Number((await table.describe({ columns: ["hp"] })).mean[0]),
  }));
  const share = percent.value / 100;
  const { value } = useAnswer(
    lines && "model",
    async (ask) => {
      if (!lines) return undefined;
      const { power, mileage, middle } = lines;
      const spots = power.ends.map(({ x, y }) => ({ x, z: middle + share * (y - middle) }));
      const [plane, path] = await Promise.all([planeOf(ask, box), onFit(ask, box, spots)]);
      const [start, end] = path as [Place, Place];
      const slope = (end.y - start.y) / (end.x - start.x);
      return { ...plane, path, simple: mileage.ends, slope, share, gain: share * power.slope };
    },
    [lines, share],
  );
  const plots = useMemo(() => value && plotsOf(value), [value]);
  return (
    <Scene
      wide
      intro={
        <p>
          The arrow walks over the plane from light cars to heavy ones, at one power. But heavier
          cars tend to have stronger engines. Swing the arrow until it gains power as the cars do.
        </p>
      }
      picture={<SolidAndFlat {...plots} from={view} />}
      controls={
        <Dial
          label="Follow the cars’ power"
          min={0}
          max={100}
          step={5}
          value={percent.value}
          text={`${percent.value}%`}
          onChange={(to) => (percent.value = to)}
        />
      }
      readouts={
        value && [
          ["Power gained per 1,000 lb", `${formatNumber(value.gain, 3)} hp`],
          ["Slope of the path", formatNumber(value.slope, 3)],
          ["Slope on weight alone", formatNumber(lines?.mileage.slope, 3)],
        ]
      }
      notice={
        value && (
          <p>
            Each 1,000 lb along the path takes off <N value={-slopeOf(value, "wt")} /> mpg for the
            weight, and <N value={value.gain} /> × <N value={-slopeOf(value, "hp")} /> for the power
            that comes with it: <N value={-value.slope} /> in all.{" "}
            {value.share === 1
              ? "That is exactly the simple slope. With power left out of the model, weight gets the credit for both."
              : "The simple line is steeper, because it lets power come along in full."}
          </p>
        )
      }
    />
  );
}
