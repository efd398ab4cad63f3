// Guess the line, and then see the best one.
import { useRef } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { EquationField } from "../../../views/guess/equation-field";
import { GuessFigure } from "../../../views/guess/guess-figure";
import { lookOf } from "../../../views/guess/guesses";
import { RevealBest, useShowsBest } from "../../../views/guess/reveal";
import { againstLeast, Bar, fullBarOf, sumText } from "../../../views/guess/sum-bar";
import { N, Scene } from "../../scene";
import { type GuessingProps, Labelled } from "./rides";

export function ByEye({ guesses }: GuessingProps) {
  const { judgement, chosen, target } = guesses;
  const showsBest = useShowsBest();
  const sum = judgement?.chosen.sse ?? Infinity;
  const least = showsBest ? judgement?.sums.residual : undefined;
  const lowest = useRef(Infinity);
  lowest.current = Math.min(lowest.current, sum);
  const [intercept, slope] = target.coefficients.map(({ estimate }) => estimate);
  return (
    <Scene
      intro={
        <p>
          Here are twelve rides from another town, and nobody tells you its rule. Drag the two
          handles to fit a line. Each ride’s miss, its <em>residual</em>, is the side of a square.
          Make the total area as small as you can.
        </p>
      }
      picture={<GuessFigure guesses={guesses} />}
      controls={
        <>
          <Labelled text="Your line, which you can also type">
            <EquationField guess={chosen} guesses={guesses} />
          </Labelled>
          <Labelled text="The area of all your squares">
            {judgement && (
              <Bar {...{ sum, least }} full={fullBarOf(judgement)} group={lookOf(chosen).group} />
            )}
          </Labelled>
          <RevealBest />
        </>
      }
      readouts={
        judgement && [
          ["Your sum of squares", sumText(sum, least)],
          ["Your lowest so far", sumText(lowest.current, least)],
          ["The least possible", least === undefined ? "?" : formatNumber(least)],
        ]
      }
      notice={
        judgement &&
        (least === undefined ? (
          <p>
            As the line moves towards one point it moves away from another, so the squares cannot
            all vanish. When you can get no lower, reveal the best fit.
          </p>
        ) : (
          <p>
            The <em>least-squares line</em> has intercept <N value={intercept} digits={4} /> and
            slope <N value={slope} digits={4} />. Your sum is{" "}
            <strong>{againstLeast(sum, least)}</strong>. Try to get under it: no line can.
          </p>
        ))
      }
    />
  );
}
