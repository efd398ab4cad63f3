import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { withComputed } from "../../../document/data-edits";
import type { ExplorerDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { SizeDial } from "../../../views/simulate/parts";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";
import { AnotherSample, hoursAxis, markAxis, trueLine } from "./course";

async function gapsOf(ask: Ask, document: ExplorerDocument) {
  const truth = document.simulation;
  const fit = await fittedOf(ask);
  const [intercept, slope] = fit.coefficients.map(({ estimate }) => estimate);
  const residual = withComputed(document, "residual", `mark - (${intercept}) - (${slope}) * hours`);
  const { table } = askOf({ ...document, ...residual });
  const [{ mean }, trueMeans, ofErrors, ofResiduals] = await Promise.all([
    table.describe({ columns: ["error", "residual"] }),
    table.values("true_mean"),
    ask.model.guess({ coefficients: [truth.intercept, ...truth.slopes] }),
    ask.model.sumsOfSquares(),
  ]);
  const squares = [ofErrors.sse, ofResiduals.residual];
  return { truth, fit, mean, squares, trueMeans: trueMeans as Float64Array };
}

/** To hundredths, so that rounding error shows as 0. */
const rounded = (mean: number | null | undefined) =>
  formatNumber(Math.round(100 * Number(mean)) / 100 + 0);

export function Errors() {
  const document = useStore().document.value;
  const shown = useSignal<"errors" | "residuals">("errors");
  const { value } = useAnswer("model", (ask) => gapsOf(ask, document));
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { effect, rows } = value.fit;
    const isErrors = shown.value === "errors";
    const fitted = isErrors ? value.trueMeans : rows.fitted;
    const last = effect.x.length - 1;
    const ends = (values: Float64Array) => [values[0] ?? NaN, values[last] ?? NaN];
    return {
      summary: `Marks against hours, with the true and the fitted line. Each dot is joined to the ${isErrors ? "true" : "fitted"} one.`,
      x: hoursAxis,
      y: { ...markAxis, domain: [28, 94] },
      layers: [
        { mark: "points", x: effect.x, y: effect.y, rows: rows.row, fitted },
        trueLine(value.truth),
        { mark: "line", x: ends(effect.x), y: ends(rows.fitted), label: "fit" },
      ],
    };
  }, [value, shown.value]);
  return (
    <Scene
      intro={
        <p>
          An <em>error</em> is a dot’s distance from the true line. A <em>residual</em> is its
          distance from the line that was fitted to the sample. Switch between them, and then try a
          larger sample.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Choices
            label="Show"
            value={shown.value}
            choices={[
              ["errors", "Errors"],
              ["residuals", "Residuals"],
            ]}
            onChange={(to) => (shown.value = to)}
          />
          <AnotherSample />
          <SizeDial most={120} />
        </>
      }
      readouts={
        value && [
          ["Mean error", rounded(value.mean[0])],
          ["Mean residual", rounded(value.mean[1])],
          ["Σ errors²", formatNumber(value.squares[0], 4)],
          ["Σ residuals²", formatNumber(value.squares[1], 4)],
        ]
      }
      notice={
        value && (
          <p>
            In real life you get only the residuals, and they flatter. They always average zero, and
            their squares never add up to more than the errors’ do, because the fitted line leans
            towards its own sample. So s, the estimate of σ, divides by n − 2 and not by n. Here s ={" "}
            <N value={value.fit.summary.sigma} /> and σ = <N value={value.truth.sd} />.
          </p>
        )
      }
    />
  );
}
