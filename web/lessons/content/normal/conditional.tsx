import { useMemo } from "preact/hooks";
import { spots } from "../../../plots/shapes";
import { formatNumber } from "../../../text/numbers";
import { Beside } from "../../beside";
import { settled } from "../../matrix";
import { Frame, N, Scene } from "../../scene";
import { SolidFrame } from "../../solid";
import { PairDial, usePair } from "./pair";
import {
  contourPlot,
  cutAway,
  hillPlot,
  meansLine,
  relief,
  sliceMarker,
  upright,
} from "./pictures";

export function Conditional() {
  const pair = usePair();
  const plots = useMemo(() => {
    if (!pair) return undefined;
    const { conditional, grid, slice, query } = pair;

    return {
      solid: hillPlot("It is cut at one value of a, and the cut face is a bell.", 0.28, [
        relief(cutAway(pair)),
        ...upright(grid.z, slice, "x", query.given, 1),
      ]),
      flat: contourPlot(pair, "The mean of b in each slice lies on one straight line.", [
        sliceMarker(pair),
        meansLine(pair),
        spots([query.given], [conditional.mean], 1),
      ]),
    };
  }, [pair]);
  return (
    <Scene
      wide
      intro={
        <p>
          Knowing a leaves only one slice of the hill. Scaled to an area of 1, its face is the
          conditional distribution of b. Move the slice, and follow its centre and its width.
        </p>
      }
      picture={
        <Beside>
          <SolidFrame plot={plots?.solid} from={{ azimuth: 58, elevation: 24 }} />
          <Frame plot={plots?.flat} />
        </Beside>
      }
      controls={
        <>
          <PairDial of="atX" />
          <PairDial of="r" />
        </>
      }
      readouts={
        pair && [
          ["Mean of b in the slice", formatNumber(settled(pair.conditional.mean), 3)],
          ["SD of b in the slice", formatNumber(pair.conditional.sd, 3)],
        ]
      }
      notice={
        pair && (
          <p>
            Every slice is normal, with the same SD, <N value={pair.conditional.sd} />. Their means
            lie on a straight line, with slope ρ × SD(b) / SD(a) = <N value={settled(pair.slope)} />
            . This is the regression line of b on a. A straight mean, equal spread and normal errors
            all come with joint normality.
          </p>
        )
      }
    />
  );
}
