import { useSignal } from "@preact/signals";
import { range } from "d3-array";
import { withSimulation } from "../../../document/simulated";
import type { Plot } from "../../../plots/description";
import { formatCount, formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame, N, Scene } from "../../scene";

const sampleCount = 2000;

export function Divisors() {
  const store = useStore();
  const document = store.document.value;
  // In standard units, the true covariance is the true slope.
  const {
    slopes: [truth = 0],
    seed,
  } = document.simulation;
  const size = useSignal(3);
  const { value } = useAnswer(
    "table",
    async ({ table }) => {
      const n = size.value;
      const { bySize, byOneFewer } = await table.divisors({ x: "x", y: "y", size: n });
      const x = range(1, sampleCount + 1);
      const [low, fair] = [bySize.slice(0, sampleCount), byOneFewer.slice(0, sampleCount)];
      const plot: Plot = {
        summary: `The average covariance as samples of ${n} accumulate. With n − 1 it settles at the true value, and with n, below it.`,
        x: { title: "Samples so far", domain: [0, sampleCount] },
        y: { title: "Average covariance", domain: [0, 1.5 * truth] },
        layers: [
          { mark: "line", role: "guide", x: [0, sampleCount], y: [truth, truth] },
          { mark: "line", group: 0, x, y: fair, label: "divided by n − 1" },
          { mark: "line", group: 1, x, y: low, label: "divided by n" },
        ],
      };
      return { plot, n, low: low.at(-1), fair: fair.at(-1) };
    },
    [size.value],
  );
  return (
    <Scene
      intro={
        <p>
          An average would divide by <var>n</var>. To see why we do not, take{" "}
          {formatCount(sampleCount)} small samples from a population whose covariance we know, the
          dashed line, and work out each one’s covariance both ways.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <>
          <Dial
            label="Points in a sample, n"
            min={2}
            max={10}
            step={1}
            value={size.value}
            onChange={(to) => (size.value = to)}
          />
          <button
            type="button"
            onClick={() => store.change(withSimulation(document, { seed: seed + 1 }))}
          >
            Draw again
          </button>
        </>
      }
      readouts={
        value && [
          ["True covariance", formatNumber(truth, 2)],
          ["Divided by n − 1", formatNumber(value.fair, 2)],
          ["Divided by n", formatNumber(value.low, 2)],
        ]
      }
      notice={
        value && (
          <p>
            The rectangles are measured from the sample’s own means, which have moved towards its
            points, so their total comes out short: on average, by one point’s worth. Dividing by{" "}
            {value.n} gives <N value={value.low} digits={2} />, and dividing by {value.n - 1} makes
            up for it. In <var>r</var> the divisor cancels, so it makes no difference there.
          </p>
        )
      }
    />
  );
}
