import { formatNumber } from "../../../text/numbers";
import { useAnswer } from "../../../views/use-answer";
import { Matrix } from "../../matrix";
import { N, Scene } from "../../scene";
import { projectionOf, Scatter, xs } from "./three-rows";

export function Equation() {
  const { value } = useAnswer("model", async (ask) => {
    const [fit, equations] = await Promise.all([projectionOf(ask), ask.model.normalEquations()]);
    return { ...fit, ...equations };
  });
  return (
    <Scene
      wide
      intro={
        <p>
          Each row says y = b₀ × 1 + b₁ × x + e. Stack the three, and they are one equation of
          matrices. Drag a point up or down, and watch which numbers change.
        </p>
      }
      picture={
        <>
          <Scatter y={value?.y} line={value?.fitted} isMovable />
          {value && (
            <div class="matrix-sums">
              <div class="matrix-sum">
                <Matrix name="y" rows={value.y} /> =
                <Matrix name="X" rows={xs.map((x) => [1, x])} />
                <Matrix name="b" rows={value.b} /> +
                <Matrix name="e" rows={value.residual} />
              </div>
              <div class="matrix-sum">
                <Matrix name="b" rows={value.b} /> =
                <Matrix name="(X′X)⁻¹" rows={value.xtxInverse} />
                <Matrix name="X′y" rows={value.xty} />
              </div>
            </div>
          )}
        </>
      }
      readouts={
        value && [
          ["Intercept, b₀", formatNumber(value.b[0], 3)],
          ["Slope, b₁", formatNumber(value.b[1], 3)],
        ]
      }
      notice={
        value && (
          <p>
            X never changes: it is a column of ones and a column of x. Least squares needs only two
            sums from y, its total <N value={value.xty[0]} /> and the total of x × y,{" "}
            <N value={value.xty[1]} />. The same formula, b = (X′X)⁻¹X′y, serves for any number of
            rows and predictors.
          </p>
        )
      }
    />
  );
}
