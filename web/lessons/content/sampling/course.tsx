// The made-up course that every step of this lesson samples from.
import type { Simulation } from "../../../document/simulation";
import type { Axis, LineLayer } from "../../../plots/description";
import { useSimulation } from "../../../views/simulate/use-simulation";

/** Its students have studied for 1 to 5 hours, in equal shares. */
export const course = {
  seed: 4,
  predictors: ["hours"],
  response: "mark",
  intercept: 40,
  slopes: [7],
  sd: 6,
  layout: "even",
  means: [3],
  spreads: [1.44],
} satisfies Partial<Simulation>;

export const hoursAxis = { title: "Hours of study", domain: [0.3, 5.9] } satisfies Axis;
export const markAxis = { title: "Mark", domain: [18, 102] } satisfies Axis;

export const trueMean = ({ intercept, slopes: [slope = 0] }: Simulation, hours: number) =>
  intercept + slope * hours;

export const trueLine = (truth: Simulation): LineLayer => ({
  mark: "line",
  role: "truth",
  x: hoursAxis.domain,
  y: hoursAxis.domain.map((hours) => trueMean(truth, hours)),
  label: "truth",
});

export function AnotherSample() {
  const [{ sample }, turn] = useSimulation();
  return (
    <button type="button" onClick={() => turn({ sample: sample + 1 })}>
      Draw another sample
    </button>
  );
}
