import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { Handles } from "../../../plots/handles";
import { formatNumber, formatPercent } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";

const sexes = ["female", "male"];
const ends = [-0.5, 1.5] as const;
/** The share by which a sum of squares may pass the least, and count as found. */
const closeEnough = 0.005;

export function TwoGroups() {
  const document = useStore().document.value;
  const heights = useSignal([5400, 3400]);
  const [low = 0, high = 0] = heights.value;
  const { value: fit } = useAnswer("model", fittedOf);
  const { value: excess } = useAnswer(
    "model",
    async ({ model }) => {
      const guess = await model.guess({ coefficients: [low, high - low] });
      return guess.excess / (guess.sse - guess.excess);
    },
    [low, high],
  );
  const isFound = excess !== undefined && excess < closeEnough;
  const means = Array.from(fit?.effect.curves[0]?.bands.estimate ?? []);
  const difference = fit?.coefficients[1];

  const plot = useMemo((): Plot | undefined => {
    if (!fit) return undefined;
    const { y, layers } = fittedPlot(fit, document);
    const ticks = sexes.map((sex, value) => ({ value, label: `${value} (${sex})` }));
    return {
      summary: "Penguins’ masses, with females at 0 and males at 1, and your line through them.",
      x: { title: "The dummy variable male", domain: ends, ticks },
      y: { ...y, domain: [2500, 6500] },
      layers: [
        ...layers.filter(({ mark }) => isFound || mark === "points"),
        { mark: "line", group: 1, x: ends, y: ends.map((x) => low + x * (high - low)) },
      ],
    };
  }, [fit, low, high, isFound]);

  const handles = sexes.map((sex, x) => ({
    label: `Height of the line for ${sex}s`,
    x,
    y: heights.value[x] ?? 0,
    moves: "y" as const,
    group: 1,
    step: { y: 20 },
    onMove: ({ y }: { y: number }) => (heights.value = x === 0 ? [y, high] : [low, y]),
  }));
  return (
    <Scene
      intro={
        <p>
          Sex is not a number, but we can make one of it: 0 for a female penguin and 1 for a male.
          That is a <em>dummy variable</em>. Drag the two rings to make the sum of squares as small
          as you can.
        </p>
      }
      picture={
        <Frame plot={plot}>
          <Handles handles={handles} />
        </Frame>
      }
      controls={
        <button type="button" disabled={!fit} onClick={() => (heights.value = means)}>
          Show the best line
        </button>
      }
      readouts={
        excess === undefined
          ? undefined
          : [
              ["Intercept", `${formatNumber(low, 3)} g`],
              ["Slope", `${formatNumber(high - low, 3)} g`],
              ["Squares above the least", formatPercent(excess < 1e-9 ? 0 : excess, 2)],
            ]
      }
      notice={
        difference &&
        (isFound ? (
          <p>
            The best line joins the two means. Its intercept is the females’ mean,{" "}
            <N value={means[0]} /> g, and its slope is how much more the males weigh on average,{" "}
            <N value={difference.estimate} /> g. Testing that slope (<var>t</var> ={" "}
            <N value={difference.statistic} />) is exactly the pooled two-sample <var>t</var> test.
          </p>
        ) : (
          <p>
            The intercept is the line’s height at 0, and the slope is its rise from 0 to 1. The dots
            are spread sideways only so that you can see them. Where in each cloud should the line
            pass?
          </p>
        ))
      }
    />
  );
}
