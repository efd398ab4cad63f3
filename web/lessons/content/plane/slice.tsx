import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Place, Plot, SurfacePlot } from "../../../plots/description";
import { formatCount, formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useAnswer } from "../../../views/use-answer";
import { Choices, N, Scene } from "../../scene";
import { onFit, type Plane, planeOf, SolidAndFlat, slopeOf, through } from "../../solid";
import { box, view } from "./cars";

/** By the axis that is held. `from` and `to` are one stride along the other. */
const cuts = {
  z: {
    along: "x",
    held: "power",
    dial: { label: "Power held at", min: 60, max: 320, step: 10 },
    reach: 30,
    from: 3,
    to: 4,
    ends: ["At 3,000 lb", "At 4,000 lb"],
    stride: "1,000 lb heavier",
    text: (at: number) => `${at} hp`,
  },
  x: {
    along: "z",
    held: "weight",
    dial: { label: "Weight held at", min: 1.5, max: 5.5, step: 0.25 },
    reach: 0.5,
    from: 100,
    to: 200,
    ends: ["At 100 hp", "At 200 hp"],
    stride: "100 hp stronger",
    text: (at: number) => `${formatCount(1000 * at)} lb`,
  },
} as const;

type Held = keyof typeof cuts;

interface Cut extends Plane {
  held: Held;
  at: number;
  line: Place[];
  stair: Place[];
}

function solidPlot({ points, surface, held, at, line, stair }: Cut): SurfacePlot {
  const [low, high] = box.y.domain;
  const wall = [
    ...line.map((end) => ({ ...end, y: low })),
    ...line.map((end) => ({ ...end, y: high })).reverse(),
  ];
  return {
    ...box,
    summary: `The fitted plane, cut by an upright wall where ${cuts[held].held} is ${cuts[held].text(at)}.`,
    vector: true,
    points: { ...points, fitted: undefined },
    surface,
    marks: [
      { mark: "facet", group: 1, ...through(...wall) },
      { mark: "line", ...through(...line) },
      { mark: "line", group: 1, ...through(...stair) },
    ],
  };
}

function flatPlot({ points, held, at, line, stair }: Cut): Plot {
  const { along, reach } = cuts[held];
  const flat = (places: Place[]) => ({ x: through(...places)[along], y: through(...places).y });
  const weights = points[held].map((value) => Number(Math.abs(value - at) <= reach));
  return {
    summary: `The cut seen face on: a line of mileage against ${box[along].title}.`,
    x: box[along],
    y: box.y,
    layers: [
      { mark: "points", x: points[along], y: points.y, rows: points.rows, weights },
      { mark: "line", ...flat(line) },
      { mark: "line", group: 1, ...flat(stair) },
    ],
  };
}

export function Slice() {
  const chosen = useSignal<Held>("z");
  const places = useSignal({ z: 110, x: 3 });
  const held = chosen.value;
  const at = places.value[held];
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const { along, from, to } = cuts[held];
      const spots = (values: readonly number[]) =>
        values.map((value) => ({ x: at, z: at, [along]: value }));
      const [plane, line, [top, bottom]] = await Promise.all([
        planeOf(ask, box),
        onFit(ask, box, spots(box[along].domain)),
        onFit(ask, box, spots([from, to])) as Promise<[Place, Place]>,
      ]);
      return {
        ...plane,
        held,
        at,
        line,
        top,
        bottom,
        stair: [top, { ...bottom, y: top.y }, bottom],
      };
    },
    [held, at],
  );
  const plots = useMemo(() => value && { solid: solidPlot(value), flat: flatPlot(value) }, [value]);
  const cut = cuts[value?.held ?? held];
  return (
    <Scene
      wide
      intro={
        <p>
          Cut the plane with a wall, so that one predictor cannot change. The second picture is that
          wall, face on, and its filled dots are the cars near it. Slide the wall.
        </p>
      }
      picture={<SolidAndFlat {...plots} from={view} />}
      controls={
        <>
          <Choices<Held>
            label="Hold fixed"
            value={held}
            choices={[
              ["z", "Power"],
              ["x", "Weight"],
            ]}
            onChange={(axis) => (chosen.value = axis)}
          />
          <Dial
            {...cuts[held].dial}
            value={at}
            text={cuts[held].text(at)}
            onChange={(to) => (places.value = { ...places.value, [held]: to })}
          />
        </>
      }
      readouts={
        value && [
          [cut.ends[0], `${formatNumber(value.top.y, 4)} mpg`],
          [cut.ends[1], `${formatNumber(value.bottom.y, 4)} mpg`],
          ["The step", `${formatNumber(value.bottom.y - value.top.y, 3)} mpg`],
        ]
      }
      notice={
        value && (
          <p>
            The line rises and sinks, but its slope stays at{" "}
            <N value={slopeOf(value, box[cut.along].name)} />. That is the coefficient: among cars
            of the same {cut.held}, those {cut.stride} average{" "}
            <N value={value.top.y - value.bottom.y} /> mpg less. It compares cars, and does not say
            what altering one would do.
          </p>
        )
      }
    />
  );
}
