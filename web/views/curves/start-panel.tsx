// Sliders for a nonlinear fit's starting values. They need no fit, so they work while it is refused.

import { useSignal } from "@preact/signals";
import { ticks } from "d3-array";
import { useEffect, useMemo } from "preact/hooks";
import type { Result } from "../../engine/core";
import type { Plot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { formatNumber } from "../../text/numbers";
import { Button } from "../button";
import { axisTitle } from "../fit/model-plots";
import { LinkedFigure } from "../linking";
import { OptionSlider } from "../methods/option-slider";
import { useFitting } from "../methods/use-fitting";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

type Start = Result<"startingCurve">;

/** The axes keep to the points, so that they stand still while the curve moves. */
function startPlot({ effect, predictor, response, row }: Start, title: (name: string) => string) {
  const [curve] = effect?.curves ?? [];
  if (!effect || !curve || !predictor) return undefined;
  const [low = 0, high = 1] = extent([effect.y]);
  const margin = (high - low || 1) / 6;
  return {
    summary: `${response} against ${predictor}, with the curve at its starting values.`,
    x: { name: predictor, title: title(predictor) },
    y: { name: response, title: title(response), domain: [low - margin, high + margin] },
    layers: [
      { mark: "points", x: effect.x, y: effect.y, rows: row },
      { mark: "line", x: curve.x, y: curve.bands.estimate, group: 1, label: "start" },
    ],
  } satisfies Plot;
}

function Sliders() {
  const document = useStore().document.value;
  const { formula, units, digits } = document;
  const [{ start: given, weights }, change] = useFitting();
  const found = useAnswer("table", ({ table }) => table.startingCurve({ formula, weights }), [
    formula,
    weights,
  ]);
  const automatic = found.value?.start ?? [];
  const start = Object.fromEntries(
    automatic.map(({ name, value }) => [
      name,
      given && Object.hasOwn(given, name) ? Number(given[name]) : value,
    ]),
  );
  const { value: drawn } = useAnswer(
    found.value && !found.pending ? "table" : undefined,
    ({ table }) => table.startingCurve({ formula, weights, start }),
    [formula, weights, JSON.stringify(start)],
  );
  const plot = useMemo(
    () => drawn && startPlot(drawn, (name) => axisTitle(name, { units })),
    [drawn, units],
  );
  if (found.error)
    return <p class="hint">There is no curve to draw until the formula is mended.</p>;
  return (
    <div class="side-by-side">
      <div class="low-frame">{plot && <LinkedFigure plot={plot} />}</div>
      <div>
        {automatic.map(({ name, value, reach }) => (
          <OptionSlider
            key={name}
            label={name}
            stops={ticks(value - reach, value + reach, 160)}
            value={start[name] ?? value}
            changesFor={(next) => ({ start: { ...start, [name]: next } })}
          />
        ))}
        <div class="buttons">
          <Button class="small" off={!given} onClick={() => change({ start: undefined })}>
            Find them for me
          </Button>
          <span class="hint">Sum of squared errors: {formatNumber(drawn?.sse, digits)}</span>
        </div>
        <p class="hint">
          The fit sets out from this curve and improves it step by step. The nearer it starts to the
          points, the surer it is to arrive.
        </p>
      </div>
    </div>
  );
}

/** It opens by itself when a fit is lost, and stays in one place, so that a drag is never broken. */
export function StartPanel({ isLost }: { isLost: boolean }) {
  const [{ start }] = useFitting();
  const open = useSignal(start !== undefined);
  useEffect(() => {
    if (isLost) open.value = true;
  }, [isLost]);
  return (
    <details
      class="start-panel no-report"
      open={open.value}
      onToggle={(event) => (open.value = event.currentTarget.open)}
    >
      <summary>Starting values: {start ? "your own" : "found automatically"}</summary>
      {open.value && <Sliders />}
    </details>
  );
}
