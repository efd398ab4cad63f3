// The total sum of squares, its two parts, and R².
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { withSimulation } from "../../../document/simulated";
import { allOf } from "../../../engine/all-of";
import type { Numbers, Plot } from "../../../plots/description";
import { formatNumber, formatPercent, formatShare } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { Bar } from "../../../views/guess/sum-bar";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";

const parts = {
  total: { name: "Total", group: 7, between: "each fare and the mean fare" },
  regression: { name: "Explained", group: 0, between: "the line and the mean fare" },
  residual: { name: "Left over", group: 1, between: "each fare and the line" },
} as const;

type Part = keyof typeof parts;

const order = ["total", "residual", "regression"] as const;

export function Shares() {
  const store = useStore();
  const document = store.document.value;
  const part = useSignal<Part>("total");
  const { value } = useAnswer("model", (ask) =>
    allOf({
      fit: fittedOf(ask),
      sums: ask.model.sumsOfSquares(),
      fares: ask.table.describe({ columns: ["fare"] }),
    }),
  );
  const { name, group, between } = parts[part.value];
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const base = fittedPlot(value.fit, document);
    const { x, y: fares, fitted } = value.fit.effect;
    const mean = value.fares.mean[0] ?? NaN;
    const y: Numbers = part.value === "regression" ? fitted : fares;
    const to = part.value === "residual" ? fitted : x.map(() => mean);
    const sides = to.map((height, i) => Math.abs((y[i] ?? NaN) - height));
    return {
      summary: `${base.summary} Squares stand on the gaps between ${between}.`,
      x: { ...base.x, domain: [0, 11] },
      y: { ...base.y, domain: [0, 35] },
      layers: [
        { mark: "misses", x, y, to, sides, group },
        { mark: "line", role: "guide", x: [0, 11], y: [mean, mean], label: "mean fare" },
        ...base.layers,
      ],
    };
  }, [value, part.value]);
  const rSquared = value?.fit.summary.rSquared ?? null;
  return (
    <Scene
      intro={
        <p>
          Without the distance, your best guess at any fare is the mean, and its squares are the{" "}
          <em>total</em>. See how much of that area is left once you have the line. Then change the
          traffic.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Choices
            label="Show the squares"
            value={part.value}
            choices={order.map((key) => [key, parts[key].name])}
            onChange={(chosen) => (part.value = chosen)}
          />
          <Dial
            label="Traffic and luck"
            min={0}
            max={7}
            step={0.1}
            value={document.simulation.sd}
            onChange={(sd) => store.preview(withSimulation(document, { sd }))}
          />
          {value && (
            <div class="share-bars" aria-hidden="true">
              {order.map((key) => (
                <>
                  <span class="hint">{parts[key].name}</span>
                  <Bar
                    sum={value.sums[key]}
                    from={key === "regression" ? value.sums.residual : 0}
                    full={value.sums.total}
                    group={parts[key].group}
                  />
                </>
              ))}
            </div>
          )}
        </>
      }
      readouts={
        value && [
          ...order.map((key) => [parts[key].name, formatNumber(value.sums[key])] as const),
          ["R²", formatShare(rSquared, 3)],
        ]
      }
      notice={
        value && (
          <p>
            “{name}” squares the gaps between {between}. For the least-squares line, the two parts
            always add up to the total. <var>R</var>² is the explained share:{" "}
            <N value={value.sums.regression} digits={4} /> /{" "}
            <N value={value.sums.total} digits={4} /> ={" "}
            <strong>{formatPercent(rSquared ?? NaN)}</strong>. More traffic lowers it, though the
            meter’s rule is the same.
          </p>
        )
      }
    />
  );
}
