import { highestDegree } from "../../document/fitting";
import { Choose } from "../controls";
import { useFitting } from "../methods/use-fitting";

const degrees = [
  [0, "Level"],
  [1, "Line"],
  [2, "Parabola"],
] as const;
const segmentCounts = [5, 10, 20, 40, 80].map((count) => [count, String(count)] as const);

export function DegreeField() {
  const [fitting, change] = useFitting();
  const highest = highestDegree(fitting);
  return (
    <Choose<number>
      label="Local fit"
      value={fitting.degree ?? highest}
      choices={degrees.slice(0, highest + 1)}
      onChange={(chosen) => change({ degree: chosen === highest ? undefined : chosen })}
    />
  );
}

export function SegmentsField() {
  const [{ segments = 20 }, change] = useFitting();
  return (
    <Choose
      label="Segments"
      value={segments}
      choices={segmentCounts}
      onChange={(chosen) => change({ segments: chosen })}
    />
  );
}
