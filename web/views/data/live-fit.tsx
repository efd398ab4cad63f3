// A small picture of the current fit, which follows each edit.

import { bisectLeft } from "d3-array";
import { useMemo } from "preact/hooks";
import { reachesOf } from "../../document/presenting";
import type { Ask } from "../../engine/client";
import { effectPlans, type Reach, reachAlong } from "../../engine/report";
import { formatCount, formatNumber, formatShare } from "../../text/numbers";
import { Equations } from "../fit/equations";
import { effectPlot, meanPlot } from "../fit/model-plots";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { Staleness } from "../staleness";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { Figures } from "./figures";

/** The part of the Fit view's report that is needed here. */
async function sketchOf({ model }: Ask, reaches: readonly Reach[]) {
  const structure = await model.structure();
  const [plan] = effectPlans(structure);
  const [offers, coefficients, summary, rows, effect] = await Promise.all([
    model.offers(),
    model.coefficients(),
    model.summary(),
    model.rows({ columns: ["response", "fitted", "residual", "cooksDistance"] }),
    plan &&
      model.effect({
        predictor: plan.predictor.name,
        by: plan.by?.name,
        reach: reachAlong(reaches, plan.predictor, structure),
      }),
  ]);
  return {
    offers,
    structure,
    coefficients,
    summary,
    rows,
    picture: plan && effect && { ...plan, effect },
  };
}

/** `row` is the grid's active row. */
export function LiveFit({ row: activeRow }: { row: number | undefined }) {
  const store = useStore();
  const { units, confidenceBand, residualSegments, digits, formula } = store.document.value;
  const reaches = reachesOf(store.parts.presenting.plots);
  const answer = useAnswer("model", (ask) => sketchOf(ask, reaches), [JSON.stringify(reaches)]);
  const { value: sketch, error, request } = answer;
  const plot = useMemo(() => {
    const look = { units, confidenceBand, predictionBand: false, residualSegments };
    if (!sketch) return undefined;
    return sketch.picture ? effectPlot(sketch.picture, sketch, look) : meanPlot(sketch, look);
  }, [sketch, units, confidenceBand, residualSegments]);

  // While a formula is half typed the last fit stays, but not when its rows have gone.
  if (!sketch || !plot || (error && request?.formula === formula)) {
    const isBlank = store.overview.value.value?.rowCount === 0;
    return (
      <section class="live-fit waiting" aria-label="The fit so far">
        <p>
          {error
            ? `The fit appears here ${isBlank ? "as you type" : "once the model has enough to go on"}.`
            : "Fitting…"}
        </p>
      </section>
    );
  }
  const { rows, summary, picture } = sketch;
  const row = store.highlighted.value ?? activeRow ?? 0;
  const at = bisectLeft(rows.row, row);
  const ifAny = (
    name: string,
    value: number | null | undefined,
    format: typeof formatShare,
  ): [string, string][] => (value == null ? [] : [[name, format(value, digits)]]);
  return (
    <Staleness answer={answer}>
      <section class="live-fit" aria-label="The fit so far">
        <div class="frame">
          <LinkedFigure plot={plot} highlighted={row} />
        </div>
        {picture && picture.effect.held.length > 0 && (
          <p class="hint">Partial residuals, with the other predictors held fixed.</p>
        )}
        <Hideable part="numbers">
          {sketch.offers.includes("linear") && <Equations report={sketch} digits={digits} />}
          <Figures
            of={[
              ...ifAny("R²", summary.rSquared, formatShare),
              ...ifAny("s", summary.sigma, formatNumber),
              ...ifAny("deviance", summary.deviance, formatNumber),
              ["n", formatCount(summary.n)],
            ]}
          />
        </Hideable>
        {store.shows("fit") && store.shows("numbers") && rows.row[at] === row && (
          <div class="row-figures">
            <h2>Row {formatCount(row)}</h2>
            <Figures
              of={[
                ["fitted", formatNumber(rows.fitted[at], digits)],
                ["residual", formatNumber(rows.residual[at], digits)],
                ...ifAny("Cook’s distance", rows.cooksDistance?.[at], formatNumber),
              ]}
            />
          </div>
        )}
      </section>
    </Staleness>
  );
}
