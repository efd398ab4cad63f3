// Pairs whose parts are normal, though they are not jointly so.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { simulatedDocument } from "../../../document/simulated";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { TwoPlots } from "../../beside";
import { settled } from "../../matrix";
import { Choices, N, Scene } from "../../scene";
import { type Pair, PairDial, usePair } from "./pair";
import { contourPlot, domain, filled, meansLine, sliceMarker } from "./pictures";

const standard = { n: 3000, intercept: 0, means: [0], spreads: [1] };

/** Two groups with opposite slopes. */
export const crossedSample = () =>
  simulatedDocument(
    {
      ...standard,
      predictors: ["a"],
      response: "b",
      slopes: [0.9],
      shifts: [0, 0],
      slopeShifts: [0, -1.8],
      sd: Math.sqrt(1 - 0.9 ** 2),
    },
    { formula: "b ~ a", predictionBand: false },
  );

/** The density and its mirror image in b average to φ(a)φ(b), so a uniform u picks c or −c. */
export const twistedSample = () =>
  simulatedDocument(
    {
      ...standard,
      n: 10_000,
      predictors: ["a", "c"],
      response: "u",
      slopes: [0, 0],
      law: "uniform",
    },
    {
      computed: [
        { name: "b", expression: "ifelse(u / sqrt(3) < a * c * exp(-(a^2 + c^2) / 2), c, -c)" },
      ],
      formula: "b ~ ns(a, df = 5)",
      predictionBand: false,
    },
  );

const slicePlot = ({ b, conditional }: Pair): Plot => ({
  summary: "The density of b in the slice, and dashed, that of b alone.",
  x: { title: "b", domain },
  y: { title: "Density", domain: [0, 1] },
  layers: [filled(conditional), { mark: "line", group: 6, x: b.x, y: b.density }],
});

export function Uncorrelated() {
  const law = useSignal<"normal" | "crossed">("normal");
  const pair = usePair({ law: law.value, correlation: law.value === "normal" ? 0 : 0.9 });
  const plots = useMemo(
    () =>
      pair && [contourPlot(pair, "A line marks the slice.", [sliceMarker(pair)]), slicePlot(pair)],
    [pair],
  );
  return (
    <Scene
      wide
      intro={
        <p>
          Both of these pairs have normal marginals and no correlation. If a and b are independent,
          every slice of b must match the dashed curve, which is b alone. Slide the slice through
          each pair.
        </p>
      }
      picture={<TwoPlots plots={plots} />}
      controls={
        <>
          <Choices<typeof law.value>
            label="The pair"
            value={law.value}
            choices={[
              ["normal", "Jointly normal"],
              ["crossed", "A cross"],
            ]}
            onChange={(to) => (law.value = to)}
          />
          <PairDial of="atX" />
        </>
      }
      readouts={
        pair && [
          ["Correlation", formatNumber(settled(pair.correlation), 3)],
          ["SD of b in the slice", formatNumber(pair.conditional.sd, 3)],
        ]
      }
      notice={
        pair &&
        (pair.query.law === "normal" ? (
          <p>
            Every slice is the same, so a says nothing about b. For a jointly normal pair,
            uncorrelated does mean independent. Now try the cross.
          </p>
        ) : (
          <p>
            Half of these cases lean up and half lean down, so the correlation cancels. Yet the
            further a is from 0, the further b tends to be. Without joint normality, uncorrelated
            need not mean independent.
          </p>
        ))
      }
    />
  );
}

const curves = [
  ["a", "a"],
  ["b", "b"],
  ["combination", "a + b"],
] as const;

export function Twisted() {
  const chosen = useSignal<(typeof curves)[number][0]>("a");
  const pair = usePair({ law: "twisted" });
  const name = curves.find(([key]) => key === chosen.value)?.[1] ?? "";
  const curve = pair?.[chosen.value];
  const plots = useMemo((): Plot[] | undefined => {
    if (!pair || !curve) return undefined;
    return [
      contourPlot(pair, "They are not ellipses, and the mean of b follows a curve.", [
        meansLine(pair),
      ]),
      {
        summary: `The density of ${name}, and dashed, the normal curve with its mean and SD.`,
        x: { title: name, domain: [-4.5, 4.5] },
        y: { title: "Density", domain: [0, 0.42] },
        layers: [filled(curve), { mark: "line", group: 6, x: curve.x, y: curve.normal }],
      },
    ];
  }, [pair, curve]);
  return (
    <Scene
      wide
      intro={
        <>
          <p class="set-apart">φ(a) φ(b) (1 + ab·exp(−(a² + b²)/2))</p>
          <p>
            This is the density of another hill, where φ is the standard normal curve. Sweep it up
            three ways, and compare each pile with the dashed normal curve.
          </p>
        </>
      }
      picture={<TwoPlots plots={plots} />}
      controls={
        <Choices<typeof chosen.value>
          label="The distribution of"
          value={chosen.value}
          choices={curves}
          onChange={(to) => (chosen.value = to)}
        />
      }
      readouts={
        curve && [
          ["Its SD", formatNumber(curve.sd, 3)],
          ["Gap from a normal curve", formatNumber(settled(curve.gap), 2)],
        ]
      }
      notice={
        curve && (
          <p>
            {settled(curve.gap) === 0 ? (
              `Alone, ${name} is exactly normal: what the extra term adds on one side of the hill, it takes from the other.`
            ) : (
              <>
                The sum misses the normal curve by up to <N value={curve.gap} digits={2} />, so a
                and b are not jointly normal.
              </>
            )}{" "}
            The contours are not ellipses, and the mean of b bends. Two normal histograms do not
            promise a straight regression.
          </p>
        )
      }
    />
  );
}
