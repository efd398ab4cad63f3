import { useSignal } from "@preact/signals";
import { withSimulation } from "../../../document/simulated";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { correlated } from "../../correlated";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";

const rounds = [0.7, -0.4, 0.95, 0.1, -0.8, 0.5, -0.15, 0.85, -0.97, 0.3, -0.6];
const firstSeed = 21;
const domain = [-3.5, 3.5] as const;

export const cloud = (round: number) => ({
  ...correlated(rounds[round % rounds.length] ?? 0),
  seed: firstSeed + round,
  n: 80,
});

/** As much as the eye is told, for those who cannot see the cloud. */
function lookOf(r: number): string {
  const size = Math.abs(r);
  if (size < 0.25) return "a round cloud with hardly any tilt";
  const shape = size < 0.6 ? "a fat oval" : size < 0.9 ? "a slim oval" : "a narrow streak";
  return `${shape} that ${r > 0 ? "rises" : "falls"} to the right`;
}

export function Guessing() {
  const store = useStore();
  const document = store.document.value;
  const round = document.simulation.seed - firstSeed;
  const guess = useSignal(0);
  const checked = useSignal<number | undefined>(undefined);
  const isChecked = checked.value === round;
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const { x, y, layers } = fittedPlot(await fittedOf(ask), document);
      const r = (await ask.table.correlation({ columns: ["x", "y"] })).estimate ?? 0;
      const plot: Plot = {
        summary: `A scatterplot of ${document.simulation.n} points, in ${lookOf(r)}.`,
        x: { ...x, domain },
        y: { ...y, domain },
        layers: layers.filter(({ mark }) => isChecked || mark === "points"),
      };
      return { plot, r: isChecked ? r : undefined };
    },
    [isChecked],
  );
  const r = value?.r;
  return (
    <Scene
      intro={
        <p>
          The correlation <var>r</var> runs from −1, for points exactly on a falling line, to 1, for
          points exactly on a rising one. Set your guess for this cloud, and check it.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <>
          <Dial
            label="Your guess"
            min={-1}
            max={1}
            step={0.05}
            value={guess.value}
            onChange={(to) => (guess.value = to)}
          />
          <button
            type="button"
            class="primary"
            onClick={() => {
              if (isChecked) store.change(withSimulation(document, cloud(round + 1)));
              else checked.value = round;
            }}
          >
            {isChecked ? "Another cloud" : "Check"}
          </button>
        </>
      }
      readouts={[
        ["Correlation r", r === undefined ? "?" : formatNumber(r, 2)],
        ["You are off by", r === undefined ? "?" : formatNumber(Math.abs(guess.value - r), 2)],
      ]}
      notice={
        r === undefined ? (
          <p>The tilt gives the sign. The narrowness of the cloud gives the size.</p>
        ) : (
          <p>
            A correlation of <N value={r} digits={2} /> looks like {lookOf(r)}. Try a few: a cloud
            hardly narrows between 0 and 0.5, and does most of its narrowing past 0.8.
          </p>
        )
      }
    />
  );
}
