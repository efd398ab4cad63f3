import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { settled } from "../../matrix";
import { N, Scene } from "../../scene";
import { SolidFrame } from "../../solid";
import { origin, spacePlot, stroke, view } from "./space";
import { ones, projectionOf, Scatter, xs } from "./three-rows";

export function Reach() {
  const intercept = useSignal(3.5);
  const slope = useSignal(0.5);
  const [b0, b1] = [intercept.value, slope.value];
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const [fit, guess] = await Promise.all([
        projectionOf(ask),
        ask.model.guess({ coefficients: [b0, b1] }),
      ]);
      return { ...fit, guess, level: xs.map(() => b0), line: xs.map((x) => b0 + b1 * x) };
    },
    [b0, b1],
  );
  const plot = useMemo(
    () =>
      value &&
      spacePlot("The arrow y leaves the plane, and a dashed line joins it to your point, Xb.", [
        stroke(origin, value.level, { role: "guide", group: 2 }),
        stroke(value.level, value.line, { role: "guide", group: 2 }),
        stroke(origin, ones, { group: 2, label: "1" }),
        stroke(origin, xs, { group: 2, label: "x" }),
        stroke(origin, value.line, { label: "Xb" }),
        stroke(value.line, value.y, { role: "guide", group: "highlight" }),
        stroke(origin, value.y, { group: "ink", label: "y" }),
      ]),
    [value],
  );
  return (
    <Scene
      wide
      intro={
        <p>
          Now the whole column y is one arrow, and so are the columns 1 and x. A line’s three
          heights, Xb, are b₀ of the first plus b₁ of the second. Bring Xb as near to y as you can,
          and turn the box to judge the depth.
        </p>
      }
      picture={
        <Beside>
          <SolidFrame plot={plot} from={view} />
          <Scatter y={value?.y} line={value?.line} />
        </Beside>
      }
      controls={
        <>
          <Dial
            label="Intercept, b₀"
            min={2}
            max={6.5}
            step={0.25}
            value={b0}
            onChange={(to) => (intercept.value = to)}
          />
          <Dial
            label="Slope, b₁"
            min={-1.5}
            max={0.5}
            step={0.25}
            value={b1}
            onChange={(to) => (slope.value = to)}
          />
        </>
      }
      readouts={
        value && [
          ["Squared distance to y", formatNumber(value.guess.sse, 4)],
          ["Least possible", formatNumber(value.sse, 4)],
        ]
      }
      notice={
        value && (
          <p>
            Xb never leaves the plane, which is called the column space of X. Its squared distance
            from y, <N value={value.guess.sse} digits={4} />, is the line’s sum of squared gaps.{" "}
            {settled(value.guess.excess) === 0
              ? "You have found the nearest point of the plane, and so the least-squares line."
              : "So the best line is the nearest point of the plane."}
          </p>
        )
      }
    />
  );
}
