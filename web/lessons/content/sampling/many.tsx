import { useMemo } from "preact/hooks";
import type { Layer } from "../../../plots/description";
import { counted, formatCount, formatNumber, formatPercent } from "../../../text/numbers";
import { coverageText, enoughSamples } from "../../../views/simulate/coverage";
import { DrawButtons, SizeDial } from "../../../views/simulate/parts";
import { estimatesPlot, intervalsPlot, linesPlot } from "../../../views/simulate/pictures";
import { useArrival } from "../../../views/simulate/use-arrival";
import { useSamples } from "../../../views/simulate/use-samples";
import { useStore } from "../../../views/store";
import { SampleFrame } from "../../sample-frame";
import { Choices, N, Scene } from "../../scene";
import { hoursAxis, markAxis } from "./course";

/** They stay put as n or the level changes, so that the change can be seen. */
const slopeAxis = { title: "Fitted slope", domain: [2, 12] } as const;

/** On an axis that stays wide, separate bars would become too thin to see. */
function joined(layer: Layer): Layer {
  if (layer.mark !== "bars") return layer;
  const { from, to, height } = layer;
  const x = Array.from(from).flatMap((left, k) => [left, to[k] ?? left]);
  const y = Array.from(height).flatMap((count) => [count, count]);
  return { mark: "area", x: [x[0] ?? 0, ...x, x.at(-1) ?? 0], y: [0, ...y, 0] };
}

export function Straying() {
  const { value } = useSamples();
  const arrived = useArrival(value?.count);
  const plots = useMemo(() => {
    const lines = value && linesPlot(value, arrived);
    if (!lines) return [];
    const estimates = estimatesPlot(value.target, arrived);
    return [
      { ...lines, x: hoursAxis, y: { ...markAxis, domain: [26, 96] as const } },
      { ...estimates, x: slopeAxis, layers: estimates.layers.map(joined) },
    ];
  }, [value, arrived]);
  return (
    <Scene
      wide
      intro={
        <p>
          Each sample gives a slightly different line. Draw a few, one at a time, and then hundreds.
          Their slopes are collected in the histogram. Then change the size of a sample.
        </p>
      }
      picture={plots.map((plot) => <SampleFrame plot={plot} />)}
      controls={
        <>
          <DrawButtons />
          <SizeDial most={200} />
        </>
      }
      readouts={
        value && [
          ["Samples", formatCount(value.count)],
          ["Mean of the slopes", formatNumber(value.target.mean, 3)],
          ["SD of the slopes", formatNumber(value.target.sd, 3)],
          ["Standard error", formatNumber(value.target.claimedSd, 3)],
        ]
      }
      notice={
        value && (
          <p>
            With enough samples, the slopes pile up around the true <N value={value.target.truth} />{" "}
            and fill the curve. That pile is the slope’s <em>sampling distribution</em>, and the{" "}
            <em>standard error</em> is one sample’s estimate of its SD. Four times the rows make it
            half as wide.
          </p>
        )
      }
    />
  );
}

const levels = [0.5, 0.8, 0.95, 0.99].map((level) => [level, formatPercent(level)] as const);

export function Coverage() {
  const store = useStore();
  const { value } = useSamples();
  const arrived = useArrival(value?.count);
  const plot = useMemo(
    () => value && { ...intervalsPlot(value.target, arrived, value.shown), y: slopeAxis },
    [value, arrived],
  );
  const claimed = value && formatPercent(value.level);
  return (
    <Scene
      intro={
        <p>
          Each upright line is one sample’s confidence interval for the slope. Those in bold orange
          miss the truth. The plot has room for a hundred. Draw more, and then ask for more or less
          confidence.
        </p>
      }
      picture={<SampleFrame plot={plot} />}
      controls={
        <>
          <DrawButtons />
          <Choices
            label="Confidence"
            value={store.document.value.level}
            choices={levels}
            onChange={(level) => store.change({ level })}
          />
        </>
      }
      readouts={
        value && [
          ["Samples", formatCount(value.count)],
          ["Intervals that hold", coverageText(value.target)],
          ["Give or take", formatPercent(value.target.margin, 2)],
        ]
      }
      notice={
        value && (
          <p>
            The truth stays put, and the intervals jump about. “{claimed} confidence” describes the
            method: in the long run, {claimed} of its intervals hold the truth. That share is its{" "}
            <em>coverage</em>. So far it is <strong>{coverageText(value.target)}</strong>
            {value.count < enoughSamples && `, from only ${counted(value.count, "sample")}`}. With
            one real sample, you cannot tell whether yours is a miss. Fewer misses cost wider
            intervals.
          </p>
        )
      }
    />
  );
}
