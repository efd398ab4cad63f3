// The lesson's true model, and its plane over many samples.
import { useSignal } from "@preact/signals";
import { range } from "d3-array";
import { useEffect } from "preact/hooks";
import { simulatedDocument } from "../../../document/simulated";
import type { Simulation } from "../../../document/simulation";
import type { Ask } from "../../../engine/client";
import type { Camera, SolidMark, SurfacePlot } from "../../../plots/description";
import { Chip } from "../../../views/controls";
import { Dial } from "../../../views/dial";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useStore } from "../../../views/store";
import { standardFloor as floor, planeOf } from "../../solid";

export const sampleCount = 200;
const traceCount = 15;
/** In milliseconds. */
const beat = 350;

export const ridge = (collinearity: number) =>
  simulatedDocument({
    seed: 2,
    n: 40,
    intercept: 10,
    slopes: [1, 1],
    means: [0],
    spreads: [1],
    sd: 1,
    collinearity,
  });

/** Nearly along the ridge, from its low end. */
export const view: Camera = { azimuth: -28, elevation: 6 };

export async function wobbleOf(ask: Ask, truth: Simulation) {
  const [plane, samples] = await Promise.all([
    planeOf(ask, floor),
    ask.model.samples({ truth, count: sampleCount }),
  ]);
  return { ...plane, estimands: samples.coefficients };
}

export type Wobble = Awaited<ReturnType<typeof wobbleOf>>;

export function wobblePlot(
  { points, surface, estimands }: Wobble,
  marks: SolidMark[] = [],
): SurfacePlot {
  const traces = range(traceCount).map((sample): SolidMark => {
    const [b0 = NaN, b1 = NaN, b2 = NaN] = estimands.map(({ estimates }) => estimates[sample]);
    const y = surface.z.flatMap((z) => surface.x.map((x) => b0 + b1 * x + b2 * z));
    return { mark: "surface", role: "trace", group: 1, ...surface, y };
  });
  return {
    ...floor,
    y: { title: "y", domain: [0, 20] },
    summary: `3D scatterplot of y against x1 and x2, with this sample’s plane and the outlines of ${traceCount} samples’ planes.`,
    vector: true,
    points,
    surface,
    marks: [...traces, ...marks],
  };
}

/** Closer together near 1, where the trouble grows. */
const correlations = [0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98];

export function RidgeControls() {
  const store = useStore();
  const [truth, turn] = useSimulation();
  const playing = useSignal(false);
  const draw = () => turn({ sample: (store.document.peek().simulation.sample % sampleCount) + 1 });
  useEffect(() => {
    if (!playing.value) return;
    const timer = setInterval(draw, beat);
    return () => clearInterval(timer);
  }, [playing.value]);
  return (
    <>
      <Dial
        label="Correlation of x1 and x2"
        min={0}
        max={correlations.length - 1}
        step={1}
        value={correlations.indexOf(truth.collinearity)}
        text={String(truth.collinearity)}
        onChange={(stop) => turn({ collinearity: correlations[stop] ?? 0 })}
      />
      <div class="chips">
        <button type="button" onClick={draw}>
          New sample
        </button>
        {!matchMedia("(prefers-reduced-motion: reduce)").matches && (
          <Chip on={playing.value} onChange={(on) => (playing.value = on)}>
            Keep sampling
          </Chip>
        )}
      </div>
    </>
  );
}
