// Why the misses are squared.
import { useSignal } from "@preact/signals";
import { least } from "d3-array";
import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { GuessFigure } from "../../../views/guess/guess-figure";
import { lookOf } from "../../../views/guess/guesses";
import { named } from "../../../views/guess/sum-surface";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, N, Scene } from "../../scene";
import type { GuessingProps } from "./rides";
import { type Score, scores, slopes, turnsOf } from "./turns";

function Notice({ score, best }: { score: Score; best: number | undefined }) {
  if (score === "signed") {
    return (
      <p>
        For any line through the diamond the sum is <strong>0</strong>, however badly it is tilted:
        the misses above cancel those below. This score cannot choose a line. Try the other two.
      </p>
    );
  }
  return score === "absolute" ? (
    <p>
      Sizes cannot cancel, so this score works: it is lowest near a slope of <N value={best} />. But
      its graph has corners, and its lowest point must be searched for. It is a real method, and a
      good one when a few points are wild.
    </p>
  ) : (
    <p>
      Squares make a smooth curve with one lowest point, near a slope of <N value={best} />, and a
      formula finds it exactly. A miss twice as large costs four times as much, so the line works
      hard to avoid big misses. That is also why one wild point can pull it.
    </p>
  );
}

export function Scores({ guesses }: GuessingProps) {
  const store = useStore();
  const { guessing } = store.document.value;
  const score = useSignal<Score>(guessing.misses === "squares" ? "squared" : "signed");
  const { value: turns } = useAnswer("table", () => turnsOf(store.document.peek()));
  const slope = guesses.chosen.coefficients[1] ?? 0;
  const at = slopes.indexOf(slope);
  const lineAt = (to: number) => [turns?.intercepts[slopes.indexOf(to)] ?? 0, to];

  const sums = turns?.[score.value];
  const { title } = scores[score.value];
  const pivot = useMemo(
    () => turns && named(turns.means[0] ?? NaN, turns.means[1] ?? NaN, "", 3),
    [turns],
  );
  const plot = useMemo(
    (): Plot | undefined =>
      sums && {
        summary: `${title}, for each slope of the line.`,
        x: { title: "Slope of the line" },
        y: { title, include: score.value === "signed" ? [-10, 10] : [0] },
        layers: [
          { mark: "line", x: slopes, y: sums },
          ...named(slope, sums[at] ?? NaN, "Your line", lookOf(guesses.chosen).group),
        ],
      },
    [sums, at],
  );
  return (
    <Scene
      wide
      intro={
        <p>
          Why not simply add up the misses? This line is pinned at the diamond: the mean distance
          and the mean fare. Turn it, and see whether each way of scoring can tell a good line from
          a bad one.
        </p>
      }
      picture={
        <>
          <GuessFigure guesses={guesses} showsFit={false} over={pivot} isFixed />
          <Frame plot={plot} />
        </>
      }
      controls={
        turns && (
          <>
            <Dial
              label="Slope"
              min={-1}
              max={4}
              step={0.05}
              value={slope}
              onChange={(to) => guesses.place(lineAt(to))}
            />
            <Choices
              label="Add up"
              value={score.value}
              choices={[
                ["signed", "the misses"],
                ["absolute", "their sizes"],
                ["squared", "their squares"],
              ]}
              onChange={(chosen) => {
                score.value = chosen;
                guesses.show({ misses: chosen === "squared" ? "squares" : "segments" });
              }}
            />
          </>
        )
      }
      readouts={sums && [[title, formatNumber(sums[at])]]}
      notice={
        sums && (
          <Notice score={score.value} best={least(slopes, (each) => sums[slopes.indexOf(each)])} />
        )
      }
    />
  );
}
