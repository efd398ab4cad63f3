// An outlier in the middle, a point far out, and then both at once.
import { useMemo } from "preact/hooks";
import type { Layer, Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatNumber } from "../../../text/numbers";
import { useAnswer } from "../../../views/use-answer";
import { Frame, N, Scene } from "../../scene";
import { StrayFrame, strayOf, strayRow, useLineWithout } from "./stray";

function useStray() {
  const { value } = useAnswer("model", strayOf);
  const without = useLineWithout();
  return value && without && { ...value, without };
}

type Stray = NonNullable<ReturnType<typeof useStray>>;

const slopesOf = ({ line, without }: Stray) =>
  [
    ["Slope with it", formatNumber(line.slope, 2)],
    ["Slope without it", formatNumber(without.slope, 2)],
  ] as const;

const pullOf = (stray: Stray) =>
  [...slopesOf(stray), ["Its residual", formatNumber(stray.residual, 2)]] as const;

export function Middle() {
  const stray = useStray();
  return (
    <Scene
      intro={
        <p>
          An <dfn>outlier</dfn> lies far above or below the pattern of the other points. The large
          one sits at the mean of <var>x</var>. Drag it up and down, and try to tilt the line.
        </p>
      }
      picture={<StrayFrame fit={stray?.line} rival={stray?.without} moves="y" />}
      readouts={stray && pullOf(stray)}
      notice={
        stray && (
          <p>
            The line rises and falls a little, but its slope stays at{" "}
            <N value={stray.line.slope} digits={2} />. A point at the mean of <var>x</var> is like a
            child sitting on the middle of a seesaw. However large its residual, it has nothing to
            tilt the line with.
          </p>
        )
      }
    />
  );
}

export function FarOut() {
  const stray = useStray();
  return (
    <Scene
      intro={
        <p>
          Now the large point has an unusual <var>x</var>. It starts near the others’ line, where it
          changes little. Drag it down, and watch how the line answers.
        </p>
      }
      picture={<StrayFrame fit={stray?.line} rival={stray?.without} moves="y" />}
      readouts={stray && [...pullOf(stray), ["Its leverage", formatNumber(stray.leverage, 2)]]}
      notice={
        stray && (
          <p>
            Move the point by 1, and the line beside it moves by{" "}
            <N value={stray.leverage} digits={2} />. That number is its <dfn>leverage</dfn>. It
            depends on <var>x</var> alone, so it does not change as you drag. And since the line
            comes to meet the point, its residual makes it look less odd than it is.
          </p>
        )
      }
    />
  );
}

function influenceMap({ rows, contours }: Stray): Plot {
  const guides = contours
    .filter(({ distance }) => distance === 1)
    .flatMap(({ leverage: x, above, below }): Layer[] => [
      { mark: "line", role: "guide", x, y: above },
      { mark: "line", role: "guide", x, y: below, label: "Cook’s distance 1" },
    ]);
  const [x, y] = [rows.leverage.slice(-1), rows.standardized.slice(-1)];
  return {
    summary:
      "Each point’s standardised residual against its leverage, with the curves where Cook’s distance is 1.",
    x: { title: "Leverage", domain: [0, 0.9] },
    y: { title: "Standardised residual", domain: [-4.2, 4.2] },
    layers: [
      { mark: "rule", intercept: 0 },
      ...guides,
      { mark: "points", x: rows.leverage, y: rows.standardized, rows: rows.row },
      spots(x, y, 1),
    ],
  };
}

/** Twice the mean leverage of a line's rows, and a studentised residual that chance seldom gives. */
const unusual = { leverage: 4 / strayRow, residual: 3 };

function verdictOn({ leverage, studentized }: Stray): string {
  const isOutlier = Math.abs(studentized) > unusual.residual;
  if (leverage > unusual.leverage) {
    return isOutlier
      ? "Here it has high leverage and is an outlier too."
      : "Here it has high leverage, but keeps fairly near the others’ line.";
  }
  return isOutlier
    ? "Here it is an outlier, but has little leverage."
    : "Here it is an ordinary point: little leverage, and no outlier.";
}

export function Both() {
  const stray = useStray();
  const map = useMemo(() => stray && influenceMap(stray), [stray?.rows]);
  return (
    <Scene
      wide
      intro={
        <p>
          A point is <dfn>influential</dfn> if leaving it out would change the fit a lot. Cook’s
          distance measures that. Drag the point anywhere, and find where its distance passes 1. The
          second plot has each point’s leverage, and its residual in standard deviations.
        </p>
      }
      picture={
        <>
          <StrayFrame fit={stray?.line} rival={stray?.without} />
          <Frame plot={map} />
        </>
      }
      readouts={
        stray && [
          ...slopesOf(stray),
          ["Its leverage", formatNumber(stray.leverage, 2)],
          ["Cook’s distance", formatNumber(stray.cook, 2)],
        ]
      }
      notice={
        stray && (
          <p>
            {verdictOn(stray)} Its Cook’s distance is <N value={stray.cook} digits={2} />,{" "}
            {stray.cook > 1 ? "over" : "within"} the usual limit of 1. Residual and leverage
            multiply: the more a point has of one, the less it needs of the other.
          </p>
        )
      }
    />
  );
}
