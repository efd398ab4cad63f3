// A new day, dragged among those that the model was fitted to.
import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Point } from "../../../plots/box";
import type { Plot } from "../../../plots/description";
import { Handles } from "../../../plots/handles";
import { corners } from "../../../plots/shapes";
import { formatCount, formatInterval, formatNumber, listed } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { axisTitle } from "../../../views/fit/model-plots";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame, Scene } from "../../scene";
import { doubtsIn, verdictsOn } from "./checks";

const columns = ["temperature", "wind"];

const places = {
  none: [
    "Among the data",
    "This day lies within the spread of the data, so the model has something to go on.",
  ],
  hidden: [
    "Hidden extrapolation",
    "The heat and the wind are each in range, but no day combined them, so the model is guessing.",
  ],
  range: [
    "Extrapolation",
    "No day in the data went this far. The model still answers, but it is guessing.",
  ],
} as const;

function dayOf({ predicting }: ExplorerDocument): Point {
  const [x = 80, y = 9] = predicting.values.map(({ text }) => Number(text));
  return { x, y };
}

const predictingAt = ({ predicting }: ExplorerDocument, { x, y }: Point) => ({
  ...predicting,
  ownScale: true,
  values: columns.map((column, k) => ({ column, text: String(k === 0 ? x : y) })),
});

export const withDay = (document: ExplorerDocument): ExplorerDocument => ({
  ...document,
  view: "predict",
  predicting: predictingAt(document, dayOf(document)),
});

/** Where the days lie does not depend on which predictors the reader chose. */
const plane = (document: ExplorerDocument) =>
  askOf({ ...document, formula: "ozone ~ temperature + wind" });

async function groundOf(ask: Ask, document: ExplorerDocument) {
  const { model, table } = plane(document);
  return {
    doubts: doubtsIn(await verdictsOn(ask)),
    ranges: await model.inputs(),
    cloud: await model.cloud({ temperature: [80], wind: [9] }),
    points: await table.points({ columns }),
  };
}

async function forecastOf({ model }: Ask, document: ExplorerDocument) {
  const { x: temperature, y: wind } = dayOf(document);
  const typical = (await model.inputs()).map(({ name, typical }) => [name, typical]);
  const rows = [{ ...Object.fromEntries(typical), temperature, wind }];
  const [own] = (await model.predict({ rows })).table;
  const [where] = (await plane(document).model.predict({ rows })).table;
  const values = [own?.estimate, own?.predLow, own?.predHigh].map(Number);
  const [ozone = NaN, low = NaN, high = NaN] = (await model.onOwnScale(values))?.values ?? values;
  return { ozone, low, high, place: places[where?.extrapolation ?? "none"] };
}

export function Scope() {
  const store = useStore();
  const document = store.document.value;
  const day = dayOf(document);
  const { value: ground } = useAnswer("model", (ask) => groundOf(ask, document));
  const { value } = useAnswer("model", (ask) => forecastOf(ask, document), [day.x, day.y]);
  const plot = useMemo((): Plot | undefined => {
    if (!ground?.cloud) return undefined;
    const [x = [], y = []] = ground.points.columns;
    const [[cold = 0, hot = 0] = [], [calm = 0, gusty = 0] = []] = ground.ranges.map(
      ({ min, max }) => [min, max],
    );
    return {
      summary:
        "Wind against temperature on the fitted days, with their ranges and an ellipse that just holds them.",
      x: { name: "temperature", title: axisTitle("temperature", document), domain: [45, 110] },
      y: { name: "wind", title: axisTitle("wind", document), domain: [0, 26] },
      layers: [
        { mark: "area", role: "wash", x: ground.cloud.x, y: ground.cloud.y },
        { mark: "area", role: "outline", group: 6, ...corners(cold, hot, calm, gusty) },
        { mark: "points", x, y, rows: ground.points.row },
      ],
    };
  }, [ground]);
  const handle = {
    label: "A new day",
    ...day,
    group: 1,
    step: { x: 1, y: 0.5 },
    onMove: (to: Point) => store.show({ predicting: predictingAt(document, to) }),
  };
  const [heat, wind] = ground?.ranges.map(({ min, max }) => formatInterval(min, max, 3)) ?? [];
  return (
    <Scene
      intro={
        <p>
          Each dot is a day that your model learned from, and the dashed box is their range. Drag
          the ring to ask about a new day, with any other predictors at their means. Try one that is
          both hot and windy.
        </p>
      }
      picture={
        <Frame plot={plot}>
          <Handles handles={[handle]} />
        </Frame>
      }
      readouts={
        value && [
          ["Ozone", `${formatNumber(value.ozone, 2)} ppb`],
          ["95% interval", formatInterval(value.low, value.high, 2)],
          ["This day", value.place[0]],
        ]
      }
      notice={
        value &&
        ground && (
          <>
            <p>
              {value.place[1]}
              {value.low < 0 && " Its interval reaches below zero, which ozone cannot."}
            </p>
            <p>
              End by stating the scope:{" "}
              <em>
                This model describes {formatCount(ground.points.row.length)} days of one New York
                summer, at {heat} °F and {wind} mph. Days with missing readings were left out.{" "}
                {ground.doubts.length > 0 && `Doubts remain about ${listed(ground.doubts)}. `}
                It shows association, and cannot by itself show cause.
              </em>
            </p>
          </>
        )
      }
    />
  );
}
