import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatCount, formatNumber } from "../../../text/numbers";
import { coverageText } from "../../../views/simulate/coverage";
import { SizeDial } from "../../../views/simulate/parts";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";
import { AnotherSample, hoursAxis, markAxis, trueLine } from "./course";

const hours = 3;
const count = 500;

export function TwoBands() {
  const document = useStore().document.value;
  const { value } = useAnswer("model", async (ask) => {
    const truth = document.simulation;
    const [fit, { table }, { means, newValues }] = await Promise.all([
      fittedOf(ask),
      ask.model.predict({ rows: [{ hours }] }),
      ask.model.samples({ truth, count }),
    ]);
    const { estimate, confHigh, predHigh } = table[0] ?? {};
    const [ofMean, ofNew] = [confHigh, predHigh].map((high) => Number(high) - Number(estimate));
    return { truth, fit, ofMean, ofNew, mean: means[1], newValue: newValues[1] };
  });
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { layers } = fittedPlot(value.fit, document, {
      confidenceBand: true,
      predictionBand: true,
    });
    return {
      summary:
        "Marks against hours, with the true line, and the fitted line in a narrow confidence band and a wide prediction band.",
      x: hoursAxis,
      y: markAxis,
      layers: [...layers, trueLine(value.truth)],
    };
  }, [value]);
  return (
    <Scene
      intro={
        <p>
          The inner band holds 95% <em>confidence intervals</em> for the mean mark of all who study
          so long. The outer one holds 95% <em>prediction intervals</em> for one more student’s
          mark. Make the sample as large as you can.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <SizeDial />
          <AnotherSample />
        </>
      }
      readouts={
        value && [
          [`The mean at ${hours} hours, ±`, formatNumber(value.ofMean, 3)],
          [`One student at ${hours} hours, ±`, formatNumber(value.ofNew, 3)],
        ]
      }
      notice={
        value?.mean &&
        value.newValue && (
          <p>
            More rows pin the line down, so the confidence band shrinks towards nothing. The
            prediction band cannot: a new student brings an error of their own, with σ ={" "}
            <N value={value.truth.sd} />. Each does its own job. Over {formatCount(count)} samples,
            mid-way along, the one held the true mean <strong>{coverageText(value.mean)}</strong> of
            the time, and the other a new mark <strong>{coverageText(value.newValue)}</strong>.
          </p>
        )
      }
    />
  );
}
