// Four steps that each break one assumption, and count what the intervals then do.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatCount, formatNumber } from "../../../text/numbers";
import { coverageText } from "../../../views/simulate/coverage";
import { BreakDial, lawNames, SizeDial } from "../../../views/simulate/parts";
import { estimatesPlot, intervalsPlot, linesPlot } from "../../../views/simulate/pictures";
import {
  type Drawn,
  type Estimand,
  type Target,
  useSamples,
} from "../../../views/simulate/use-samples";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { SampleFrame } from "../../sample-frame";
import { Choices, N, Scene } from "../../scene";

export const sampleCount = 2000;

/** What the steps speak of: the slope, and a mean or a new value at either end of x. */
function partsOf({ coefficients, means, newValues }: Drawn) {
  const parts = {
    slope: coefficients[1],
    highMean: means[2],
    lowNew: newValues[0],
    middleNew: newValues[1],
    highNew: newValues[2],
  };
  return parts as Record<keyof typeof parts, Estimand>;
}

type Parts = ReturnType<typeof partsOf>;

const Share = ({ of }: { of: Estimand }) => <strong>{coverageText(of)}</strong>;

const someIntervals = (target: Target) => intervalsPlot(target, sampleCount, 1, 40);

function Trial(props: {
  intro: ComponentChildren;
  controls: ComponentChildren;
  /** The second picture, and its title. */
  evidence: [draw: (target: Target) => Plot, title: string];
  readouts: (parts: Parts) => [string, string][];
  notice: (parts: Parts) => ComponentChildren;
}) {
  const { value } = useSamples();
  const [draw, title] = props.evidence;
  const plots = useMemo((): Plot[] => {
    const sample = value && linesPlot(value, 0);
    if (!sample) return [];
    return [
      { ...sample, title: "One sample, and its fit" },
      { ...draw(value.target), title },
    ];
  }, [value]);
  const parts = value && partsOf(value);
  return (
    <Scene
      wide
      intro={<p>{props.intro}</p>}
      picture={plots.map((plot) => <SampleFrame plot={plot} />)}
      controls={props.controls}
      readouts={parts && props.readouts(parts)}
      notice={parts && <p>{props.notice(parts)}</p>}
    />
  );
}

const missesAbove = ({ aims, high }: Estimand) => aims.filter((y, s) => y > (high[s] ?? y)).length;
const missesBelow = ({ aims, low }: Estimand) => aims.filter((y, s) => y < (low[s] ?? y)).length;

export function Normality() {
  const [{ law }, turn] = useSimulation();
  return (
    <Trial
      intro={`To test an assumption, break it on purpose. We draw ${formatCount(sampleCount)} samples from a known line, and count how often each 95% interval holds what it should: its coverage. Begin by making the errors skewed.`}
      controls={
        <>
          <Choices
            label="Errors"
            value={law}
            choices={lawNames}
            onChange={(to) => turn({ law: to })}
          />
          <SizeDial most={120} />
        </>
      }
      evidence={[estimatesPlot, "All the samples’ slopes"]}
      readouts={({ slope, middleNew }) => [
        ["Slope’s coverage", coverageText(slope)],
        ["Predictions’ misses, above", formatCount(missesAbove(middleNew))],
        ["Predictions’ misses, below", formatCount(missesBelow(middleNew))],
      ]}
      notice={({ slope }) => (
        <>
          The slope’s interval survives, with a coverage of <Share of={slope} />. A slope is a
          weighted sum of many errors, and such sums are nearly normal whatever their parts: the{" "}
          <em>central limit theorem</em>. A new value is one error, with no such help. With skewed
          errors, its misses pile up on one side, however many rows you have.
        </>
      )}
    />
  );
}

export function Linearity() {
  return (
    <Trial
      intro="Now bend the truth, while we go on fitting a straight line. On the second plot, each upright line is one sample’s interval for the mean of y at the highest x. Bold orange ones miss."
      controls={<BreakDial of="curvature" min={0} />}
      evidence={[someIntervals, "Intervals for the mean at high x"]}
      readouts={({ highMean }) => [
        ["True mean at high x", formatNumber(highMean.truth, 3)],
        ["Average estimate", formatNumber(highMean.mean, 3)],
        ["Its coverage", coverageText(highMean)],
      ]}
      notice={({ highMean }) =>
        highMean.verdict === "tooLow" ? (
          <>
            The misses lean the same way, and coverage is down to <Share of={highMean} />. This is{" "}
            <em>bias</em>, and more rows would only make the line surer of a wrong answer. The other
            faults in this lesson spoil the intervals, but this one spoils the estimates too.
          </>
        ) : (
          <>
            While the truth is straight, or nearly, the misses fall on both sides, and coverage is{" "}
            <Share of={highMean} />. Bend it further.
          </>
        )
      }
    />
  );
}

export function Spread() {
  return (
    <Trial
      intro="Least squares estimates one spread, and uses it everywhere. Make the errors fan out as x grows. On the second plot, each dot is a new value at the highest x, with the prediction interval that should hold it."
      controls={<BreakDial of="unequal" min={0} />}
      evidence={[someIntervals, "Prediction intervals at high x"]}
      readouts={({ slope, lowNew, highNew }) => [
        ["Predictions’ coverage, low x", coverageText(lowNew)],
        ["Predictions’ coverage, high x", coverageText(highNew)],
        ["Slope’s coverage", coverageText(slope)],
      ]}
      notice={({ slope, lowNew, highNew }) =>
        highNew.verdict === "tooLow" ? (
          <>
            Prediction intervals suffer. They are too narrow where the spread is large, holding{" "}
            <Share of={highNew} />, and too wide where it is small, holding <Share of={lowNew} />.
            The slope is still right on average, <N value={slope.mean} digits={2} /> for a true{" "}
            <N value={slope.truth} />, and its interval suffers less.
          </>
        ) : (
          <>
            While the spread is even, or nearly, one width suits both ends: <Share of={lowNew} />{" "}
            and <Share of={highNew} />. Fan it out further.
          </>
        )
      }
    />
  );
}

const orders = [
  ["even", "Rises"],
  ["uniform", "Is random"],
] as const;

export function Independence() {
  const [{ layout }, turn] = useSimulation();
  return (
    <Trial
      intro="Rows that are measured over time often share their luck: a high error is followed by another. Turn that up while x rises over time, as a year or a price would. Then let x be random."
      controls={
        <>
          <BreakDial of="autocorrelation" min={0} />
          <Choices
            label="The predictor x"
            value={layout}
            choices={orders}
            onChange={(to) => turn({ layout: to })}
          />
        </>
      }
      evidence={[someIntervals, "Intervals for the slope"]}
      readouts={({ slope }) => [
        ["SD of the slopes", formatNumber(slope.sd, 3)],
        ["Standard error", formatNumber(slope.claimedSd, 3)],
        ["Slope’s coverage", coverageText(slope)],
      ]}
      notice={({ slope }) => {
        if (layout !== "even") {
          return (
            <>
              With x in random order, a run of high errors lands on high and low x alike, and tilts
              the line little. Coverage is <Share of={slope} />. It takes correlated errors and a
              trending x together to ruin it.
            </>
          );
        }
        return slope.verdict === "tooLow" ? (
          <>
            A run of high errors passes for a trend. The slopes vary by <N value={slope.sd} />, yet
            the standard error claims <N value={slope.claimedSd} />, so coverage falls to{" "}
            <Share of={slope} />. One sample can look tidy, and be badly overconfident.
          </>
        ) : (
          <>
            While the errors are independent, or nearly, the standard error is honest, and coverage
            is <Share of={slope} />. Tie them closer together.
          </>
        );
      }}
    />
  );
}
