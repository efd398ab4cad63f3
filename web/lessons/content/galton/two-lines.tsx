// The regression of y on x, and of x on y, in one picture.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import { withSimulation } from "../../../document/simulated";
import type { Layer, Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { correlated } from "../../correlated";
import { type Fitted, fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";

function useBothFits(x: string, y: string) {
  const document = useStore().document.value;
  return useAnswer("model", async (ask) => {
    const forward = await fittedOf(ask);
    const backward = await fittedOf(askOf({ ...document, formula: `${x} ~ ${y}` }));
    const slopes = [forward, backward].map(({ coefficients }) => coefficients[1]?.estimate);
    return { forward, backward, slopes };
  }).value;
}

type Fits = Record<"forward" | "backward", Fitted>;

function bothLines(fits: Fits, document: ExplorerDocument, more: Layer[] = []): Plot {
  const base = fittedPlot(fits.forward, document);
  const [x, y] = [base.x.name, base.y.name];
  const [forward, backward] = [fits.forward, fits.backward].map(({ effect }) => effect.curves[0]);
  if (!forward || !backward) return base;
  return {
    ...base,
    summary: `${y} against ${x}, with the regression line of each on the other. They cross at the means.`,
    legend: { title: "Predicts", levels: [`${y} from ${x}`, `${x} from ${y}`] },
    layers: [
      ...more,
      ...base.layers.filter(({ mark }) => mark === "points"),
      { mark: "line", group: 0, x: forward.x, y: forward.bands.estimate },
      { mark: "line", group: 1, x: backward.bands.estimate, y: backward.x },
    ],
  };
}

/** The misses of one row in so many, which is enough to show their direction. */
function misses({ effect }: Fitted, isFlat: boolean): Layer {
  const some = Array.from(effect.x.keys()).filter((row) => row % 23 === 0);
  const along = some.flatMap((row) => [effect.x[row], effect.x[row], NaN].map(Number));
  const across = some.flatMap((row) => [effect.y[row], effect.fitted[row], NaN].map(Number));
  const [x, y] = isFlat ? [across, along] : [along, across];
  return { mark: "line", role: "path", x, y };
}

export function BothWays() {
  const document = useStore().document.value;
  const isBackward = useSignal(false);
  const fits = useBothFits("parent", "child");
  const plot = useMemo(() => {
    if (!fits) return undefined;
    const chosen = isBackward.value ? fits.backward : fits.forward;
    const whole = bothLines(fits, document, [misses(chosen, isBackward.value)]);
    return isBackward.value
      ? whole
      : {
          ...whole,
          summary: fittedPlot(chosen, document).summary,
          layers: whole.layers.slice(0, -1),
        };
  }, [fits, isBackward.value]);
  return (
    <Scene
      intro={
        <p>
          If children are less extreme than their parents, you might expect parents to be more
          extreme than their children. Turn the question round, and predict the parents from the
          child. The misses are then measured sideways.
        </p>
      }
      picture={<Frame plot={plot} hold="steady" />}
      controls={
        <Choices
          label="Predict"
          value={isBackward.value}
          choices={[
            [false, "child from parent"],
            [true, "parent from child"],
          ]}
          onChange={(choice) => (isBackward.value = choice)}
        />
      }
      readouts={
        fits && [
          ["Slope, child from parent", formatNumber(fits.slopes[0], 3)],
          ["Slope, parent from child", isBackward.value ? formatNumber(fits.slopes[1], 3) : "?"],
          ["r², either way", formatNumber(fits.forward.summary.rSquared, 3)],
        ]
      }
      notice={
        fits &&
        (isBackward.value ? (
          <p>
            It is a different line. A child an inch above the average has parents only{" "}
            <N value={fits.slopes[1]} /> inches above theirs. Regression to the mean runs both ways,
            so it cannot be something that heredity does. The two slopes multiply to <var>r</var>².
          </p>
        ) : (
          <p>
            This line makes the upright misses small. Parents an inch above the average have
            children <N value={fits.slopes[0]} /> inches above theirs. Will the same line serve in
            reverse?
          </p>
        ))
      }
    />
  );
}

export function Scissors() {
  const store = useStore();
  const document = store.document.value;
  const fits = useBothFits("x", "y");
  const plot = useMemo((): Plot | undefined => {
    const whole = fits && bothLines(fits, document);
    const domain = [-3.5, 3.5] as const;
    return whole && { ...whole, x: { ...whole.x, domain }, y: { ...whole.y, domain } };
  }, [fits]);
  return (
    <Scene
      intro={
        <p>
          Here is a made-up cloud whose correlation you control. One line predicts <var>y</var> from{" "}
          <var>x</var>, and the other <var>x</var> from <var>y</var>. Take the correlation to each
          end.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Dial
          label="True correlation"
          min={0}
          max={1}
          step={0.01}
          value={document.simulation.slopes[0] ?? 0}
          onChange={(r) => store.preview(withSimulation(document, correlated(r)))}
        />
      }
      readouts={
        fits && [
          ["Slope, y from x", formatNumber(fits.slopes[0], 2)],
          ["Slope, x from y", formatNumber(fits.slopes[1], 2)],
        ]
      }
      notice={
        <p>
          The lines close like scissors, and meet only when the correlation is perfect. With no
          correlation, each predicts about the mean whatever it is told. Correlation treats the two
          variables alike; for a regression you must say which one you are predicting.
        </p>
      }
    />
  );
}
