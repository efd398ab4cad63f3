// Every line at once, as a map.
import { formatNumber } from "../../../text/numbers";
import { GuessFigure } from "../../../views/guess/guess-figure";
import { againstLeast, sumText } from "../../../views/guess/sum-bar";
import { SumSurface } from "../../../views/guess/sum-surface";
import { N, Scene } from "../../scene";
import type { GuessingProps } from "./rides";

export function Bowl({ guesses }: GuessingProps) {
  const { judgement, chosen, target } = guesses;
  const best = target.coefficients.map(({ estimate }) => estimate ?? 0);
  const sum = judgement?.chosen.sse ?? NaN;
  const least = judgement?.sums.residual ?? NaN;
  return (
    <Scene
      wide
      intro={
        <p>
          A line is two numbers, so each line is one point on a map of intercepts and slopes. Its
          sum of squares is the height of the ground there. Drag the handle on the map downhill, and
          watch the line.
        </p>
      }
      picture={
        <>
          <GuessFigure guesses={guesses} showsFit={sum < 1.01 * least} />
          <SumSurface guesses={guesses} />
        </>
      }
      controls={
        <button type="button" onClick={() => guesses.change({ ...chosen, coefficients: best })}>
          Go to the bottom
        </button>
      }
      readouts={
        judgement && [
          ["Intercept", formatNumber(judgement.chosen.coefficients[0])],
          ["Slope", formatNumber(judgement.chosen.coefficients[1])],
          ["Sum of squares", sumText(sum, least)],
        ]
      }
      notice={
        judgement && (
          <p>
            The ground is a bowl with one lowest point, at a sum of <N value={least} digits={4} />.
            Yours is <strong>{againstLeast(sum, least)}</strong>.{" "}
            {sum < 1.01 * least
              ? "Your line is now the best fit, or very nearly. Every direction leads uphill from the bottom, so no other line is as good as that one."
              : "The bowl is long and slanted, because a steeper slope can nearly make up for a lower intercept. Lines along that valley fit almost equally well."}
          </p>
        )
      }
    />
  );
}
