// Robust fits beside least squares: on the moved point, and on real stars.
import { useMemo } from "preact/hooks";
import { requestOf } from "../../../document/document";
import type { Method } from "../../../document/fitting";
import { allOf } from "../../../engine/all-of";
import type { Ask } from "../../../engine/client";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, N, Scene } from "../../scene";
import { lineOf, StrayFrame, useLineWithout } from "./stray";

const methods: [Method, string][] = [
  ["ols", "Least squares"],
  ["huber", "Huber"],
  ["mm", "MM"],
];

function MethodChoices({ from }: { from: number }) {
  const store = useStore();
  return (
    <Choices
      label="Fit by"
      value={store.document.value.fitting.method ?? "ols"}
      choices={methods.slice(from)}
      onChange={(method) => store.change({ fitting: { method } })}
    />
  );
}

const weightsOf = async ({ model }: Ask) => (await model.rows({ columns: ["weight"] })).weight;

/** To two decimals, so that next to nothing reads as 0. */
const weightText = (weight: number | undefined) => Number(weight).toFixed(2);

export function Robust() {
  const document = useStore().document.value;
  const without = useLineWithout();
  const { value, request } = useAnswer("model", (ask) =>
    allOf({
      robust: lineOf(ask),
      weights: weightsOf(ask),
      plain: lineOf(askOf({ ...document, fitting: {} })),
    }),
  );
  const weight = value?.weights.at(-1);
  return (
    <Scene
      intro={
        <p>
          Least squares gives every point a full say. A <dfn>robust</dfn> fit, drawn solid, gives
          less weight to a point that lies far from it. Drag the point up and down among the others,
          and then far to the right. Try both methods.
        </p>
      }
      picture={<StrayFrame fit={value?.robust} rival={value?.plain} rivalName="least squares" />}
      controls={<MethodChoices from={1} />}
      readouts={
        value && [
          ["Robust slope", formatNumber(value.robust.slope, 2)],
          ["Least squares slope", formatNumber(value.plain.slope, 2)],
          ["Slope without it", formatNumber(without?.slope, 2)],
          ["Its weight", weightText(weight)],
        ]
      }
      notice={
        value && (
          <p>
            The point has a weight of <strong>{weightText(weight)}</strong>, where 1 is a full say.{" "}
            {request?.options?.method === "mm"
              ? "MM starts from a line that suits most of the points, and gives no weight at all to one that is far from it, even if that one has high leverage."
              : "Huber’s method limits the pull of a large residual, but not that of high leverage. It tames an outlier among the others, and can still be dragged away by one far to the right."}
          </p>
        )
      }
    />
  );
}

/** The giants are the stars that are cooler than this. */
const giant = 3.6;

export function Stars() {
  const document = useStore().document.value;
  const lineIn = (ask: Ask) => lineOf(ask, "temperature", []);
  const { value, request } = useAnswer("model", async (ask) => {
    const isRobust = (await ask.model.offers()).includes("resistant");
    return allOf({ fit: lineIn(ask), weights: isRobust ? weightsOf(ask) : undefined });
  });
  const ordinary = useMemo(() => requestOf({ ...document, fitting: {} }), []);
  const { value: plain } = useAnswer(ordinary, (ask) =>
    allOf({
      line: lineIn(ask),
      worst: ask.model.influenceTable({ count: 1 }),
      dwarfs: lineIn(askOf({ ...document, fitting: {}, filter: `temperature > ${giant}` })),
    }),
  );
  const plot = useMemo((): Plot | undefined => {
    if (!value || !plain) return undefined;
    const { fit, weights } = value;
    const { x, y } = fit.effect;
    return {
      summary: `The light of ${x.length} stars against their temperature, with a fitted line that ${fit.slope > 0 ? "rises" : "falls"}. Four giants lie at the top left.`,
      x: { title: "Temperature (logarithm)", domain: [3.4, 4.7] },
      y: { title: "Light (logarithm)", domain: [3.6, 6.6] },
      layers: [
        { mark: "line", role: "guide", ...plain.line.path, label: "least squares" },
        { mark: "points", x, y, rows: Int32Array.from(x, (_, i) => i + 1), weights },
        { mark: "line", ...fit.path },
      ],
    };
  }, [value, plain]);
  const method = request?.options?.method ?? "ols";
  const cook = plain?.worst[0]?.cooksDistance;
  return (
    <Scene
      intro={
        <p>
          These are the stars of one cluster. Among most of them, the hotter are the brighter. Four
          giants, at the top left, are cool and yet bright. See what each method makes of them.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={<MethodChoices from={0} />}
      readouts={
        value &&
        plain && [
          ["Slope", formatNumber(value.fit.slope, 2)],
          ["Least squares, without the giants", formatNumber(plain.dwarfs.slope, 2)],
        ]
      }
      notice={
        value &&
        plain && (
          <>
            {method === "huber" && (
              <p>
                The giants have so much leverage that Huber’s method is fooled too. Its line lies
                almost on that of least squares.
              </p>
            )}
            {method === "mm" && (
              <p>
                MM gives the giants no weight, so they are drawn hollow, and its slope of{" "}
                <N value={value.fit.slope} digits={2} /> describes the rest.
              </p>
            )}
            {method === "ols" && (
              <p>
                The giants turn the slope negative. Yet the largest Cook’s distance is only{" "}
                <N value={cook} digits={2} />: leave out one giant, and the other three still keep
                the slope negative. They mask each other.
              </p>
            )}
            <p>
              The giants are no mistake, but another kind of star. Find out why a point is odd
              before you drop it, and report the fit both ways.
            </p>
          </>
        )
      }
    />
  );
}
