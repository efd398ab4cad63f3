// The figures and controls that the Simulate view and the lessons share.

import { mostSamples } from "../../document/simulating";
import type { Simulation } from "../../document/simulation";
import type { Plot } from "../../plots/description";
import { formatCount, formatNumber, formatPercent } from "../../text/numbers";
import { Button } from "../button";
import { Dial } from "../dial";
import { LinkedFigure } from "../linking";
import { useStore } from "../store";
import { useSimulating, useSimulation } from "./use-simulation";

/** Its dots are not the document's rows, so they take no part in pointing and brushing. */
export const SampleFigure = ({ plot }: { plot: Plot }) => (
  <LinkedFigure
    plot={plot}
    highlighted={null}
    selected={undefined}
    onPoint={() => {}}
    onSelect={undefined}
  />
);

export function DrawButtons({ batches = [1, 100, 1000] }: { batches?: readonly number[] }) {
  const [{ count }, choose] = useSimulating();
  const draw = (more: number) =>
    choose({ count: count + more, ...(more === 1 && { shown: count + 1 }) });
  return (
    <div class="buttons">
      {batches.map((more) => (
        <Button off={count + more > mostSamples} onClick={() => draw(more)}>
          Draw {formatCount(more)}
        </Button>
      ))}
      <button type="button" class="quiet" onClick={() => choose({ count: 1, shown: 1 })}>
        Clear
      </button>
    </div>
  );
}

export const lawNames = [
  ["normal", "Normal"],
  ["skewed", "Skewed"],
  ["heavy", "Heavy-tailed"],
  ["uniform", "Uniform"],
] as const;

const sizes = [5, 8, 10, 15, 20, 30, 40, 60, 80, 120, 200, 300, 500, 1000];

export function SizeDial({ most = 1000 }: { most?: number }) {
  const [{ n }, , slide] = useSimulation();
  const stops = sizes.filter((size) => size <= most);
  return (
    <Dial
      label="Rows in a sample"
      {...{ min: 0, max: stops.length - 1, step: 1, text: formatCount(n) }}
      value={stops.findLastIndex((size) => size <= n)}
      onChange={(at) => slide({ n: stops[at] ?? n })}
    />
  );
}

export const breaks = {
  curvature: { label: "Curvature", min: -2, max: 2, step: 0.1 },
  unequal: { label: "Unequal spread", min: -1, max: 1, step: 0.05 },
  autocorrelation: { label: "Correlated errors", min: -0.95, max: 0.95, step: 0.05 },
  outliers: { label: "Outliers", min: 0, max: 0.25, step: 0.01 },
} satisfies Partial<Record<keyof Simulation, object>>;

export type Break = keyof typeof breaks;
export const allBreaks = Object.keys(breaks) as Break[];

/** Breaks one assumption. Curvature slides in units of the errors, so that it suits any scale. */
export function BreakDial({ of, min }: { of: Break; min?: number }) {
  const [truth, , slide] = useSimulation();
  const isSimulated = useStore().document.value.source.kind === "simulated";
  const unit = (of === "curvature" && isSimulated && truth.sd) || 1;
  const value = truth[of];
  const text = of === "outliers" ? formatPercent(value) : formatNumber(value, 3);
  return (
    <Dial
      {...breaks[of]}
      min={min ?? breaks[of].min}
      value={value / unit}
      text={value === 0 ? "none" : text}
      onChange={(to) => slide({ [of]: Number((to * unit).toPrecision(12)) })}
    />
  );
}
