import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { Matrix, settled } from "../../matrix";
import { N, Scene } from "../../scene";
import { SolidAndFlat, SolidFrame } from "../../solid";
import { PairDial, usePair } from "./pair";
import { contourPlot, domain, hillPlot, relief, upright, view } from "./pictures";

export function Hill() {
  const pair = usePair();
  const plots = useMemo(
    () =>
      pair && {
        solid: hillPlot("It has one peak, at the means.", 0.38, [relief(pair.grid)]),
        flat: contourPlot(pair, "They are ellipses about one centre."),
      },
    [pair],
  );
  const rho = pair?.query.correlation ?? 0;
  return (
    <Scene
      wide
      intro={
        <p>
          Two variables, a and b, are jointly normal when their density is this hill. Its height
          shows how common each pair of values is, and the second picture is its contour map.
          Reshape it, and drag it round.
        </p>
      }
      picture={<SolidAndFlat {...plots} from={view} />}
      controls={
        <>
          <PairDial of="r" />
          <PairDial of="sdY" />
          {pair && (
            <div class="matrix-sum">
              <Matrix name="μ" rows={[pair.a.mean, pair.b.mean]} />
              <Matrix name="Σ" rows={pair.covariance} />
            </div>
          )}
        </>
      }
      readouts={pair && [["Covariance", formatNumber(settled(pair.covariance[0]?.[1]), 3)]]}
      notice={
        pair && (
          <p>
            Every contour is an ellipse,{" "}
            {rho === 0
              ? "here with no lean"
              : `here leaning ${rho > 0 ? "up" : "down"} to the right`}
            . The means μ place the hill, and the matrix Σ of variances and covariances gives all of
            its shape. With more variables μ and Σ grow, and the ellipses become ellipsoids.
          </p>
        )
      }
    />
  );
}

export function Marginals() {
  const pair = usePair();
  const plot = useMemo(
    () =>
      pair &&
      hillPlot("On each back wall is one variable’s own density, a normal curve.", 0.58, [
        ...upright(pair.a.x, pair.a.density, "z", domain[1], 1),
        ...upright(pair.b.x, pair.b.density, "x", domain[0], 2),
        relief(pair.grid),
      ]),
    [pair],
  );
  return (
    <Scene
      intro={
        <p>
          Sweep the whole hill against a wall, and it piles up into the distribution of one variable
          alone: its marginal. Which of the two dials changes what is on the walls?
        </p>
      }
      picture={<SolidFrame plot={plot} from={view} />}
      controls={
        <>
          <PairDial of="r" />
          <PairDial of="sdY" />
        </>
      }
      readouts={
        pair && [
          ["SD of a alone", formatNumber(pair.a.sd, 3)],
          ["SD of b alone", formatNumber(pair.b.sd, 3)],
        ]
      }
      notice={
        pair && (
          <p>
            Both marginals are normal, with the variances on the diagonal of Σ:{" "}
            <N value={pair.covariance[0]?.[0]} /> and <N value={pair.covariance[1]?.[1]} />. The
            correlation turns the hill, and leaves no trace on the walls. So the marginals alone
            cannot tell you how two variables go together.
          </p>
        )
      }
    />
  );
}
