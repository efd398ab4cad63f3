import { useSignal } from "@preact/signals";
import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { Layer, Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { TwoPlots } from "../../beside";
import { settled } from "../../matrix";
import { N, Scene } from "../../scene";
import { type Pair, PairDial, usePair } from "./pair";
import { contourPlot, domain, filled } from "./pictures";

const sumText = (weight: number) =>
  `a ${weight < 0 ? "−" : "+"} ${formatNumber(Math.abs(weight)).replace(/^1$/, "")}b`;

function plotsOf(pair: Pair): Plot[] {
  const { weight } = pair.query;
  const lines = range(-6, 7, 2).map(
    (total): Layer => ({
      mark: "line",
      role: total === 0 ? "fit" : "guide",
      group: 1,
      x: domain.map((b) => total - weight * b),
      y: domain,
    }),
  );
  return [
    contourPlot(pair, `Along each of some parallel lines, ${sumText(weight)} is constant.`, lines),
    {
      summary: `The density of ${sumText(weight)}, which is a normal curve.`,
      x: { title: sumText(weight), domain: [-8, 8] },
      y: { title: "Density", domain: [0, 0.7] },
      layers: [filled(pair.combination)],
    },
  ];
}

export function Combination() {
  const chosen = useSignal(1);
  const pair = usePair({ weight: chosen.value });
  const plots = useMemo(() => pair && plotsOf(pair), [pair]);
  return (
    <Scene
      wide
      intro={
        <p>
          Make a new variable, a + cb. It is constant along each straight line, so sweeping the hill
          along them gives its distribution. Try to find a weight c that spoils the bell.
        </p>
      }
      picture={<TwoPlots plots={plots} />}
      controls={
        <>
          <Dial
            label="Weight, c"
            min={-2}
            max={2}
            step={0.1}
            value={chosen.value}
            onChange={(to) => (chosen.value = to)}
          />
          <PairDial of="r" />
        </>
      }
      readouts={
        pair && [
          ["Its variance", formatNumber(pair.combination.sd ** 2, 3)],
          ["Gap from a normal curve", formatNumber(settled(pair.combination.gap), 2)],
        ]
      }
      notice={
        pair && (
          <p>
            There is none. Every linear combination is normal, and that is what “jointly normal”
            means. Its variance is Var(a) + c² Var(b) + 2c Cov(a, b), here{" "}
            <N value={pair.combination.sd ** 2} />. A fitted slope is a linear combination of the
            responses, which is why normal errors give it a normal distribution.
          </p>
        )
      }
    />
  );
}
