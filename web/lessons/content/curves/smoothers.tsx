import { useMemo } from "preact/hooks";
import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import type { Plot } from "../../../plots/description";
import { formatNumber, formatPercent } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";
import { polynomial } from "./polynomial";

const withSpan = (span?: number) => ({ fitting: { method: "loess" as const, span } });

export const crashTest = (): ExplorerDocument => ({
  ...exampleDocument("helmet"),
  ...withSpan(0.9),
});

/** The polynomial that has as many coefficients as the smoother is worth. */
async function rivalOf(document: ExplorerDocument, edf: number) {
  const degree = Math.min(20, Math.round(edf) - 1);
  const formula = polynomial("acceleration", "time", degree);
  const { effect } = await fittedOf(askOf({ ...document, formula, fitting: {} }));
  return { degree, curve: effect.curves[0] };
}

export function Smoothers() {
  const store = useStore();
  const document = store.document.value;
  const span = document.fitting.span ?? 1;
  const { value: best } = useAnswer("table", () =>
    askOf({ ...document, ...withSpan() }).model.summary(),
  );
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    return { span, fit, rival: await rivalOf(document, fit.summary.edf ?? 2) };
  });
  const plot = useMemo((): Plot | undefined => {
    const { curve, degree } = value?.rival ?? {};
    if (!value || !curve) return undefined;
    const { x, y, layers } = fittedPlot(value.fit, document);
    return {
      summary: `The head’s acceleration against time, with a smoother and a polynomial of degree ${degree}.`,
      x,
      y: { ...y, domain: [-150, 100] },
      legend: { title: "", levels: ["smoother", `polynomial of degree ${degree}`] },
      layers: [
        ...layers.filter(({ mark }) => mark === "points"),
        { mark: "line", group: 1, x: curve.x, y: curve.bands.estimate },
        ...layers.flatMap((layer) => (layer.mark === "line" ? { ...layer, group: 0 } : [])),
      ],
    };
  }, [value]);
  const ratio = value && best?.span ? value.span / best.span : undefined;
  return (
    <Scene
      intro={
        <p>
          A head in a crash test is still, is thrown back, and rebounds. A <em>smoother</em> needs
          no formula for that. At each time it fits a small curve to only the nearest points. Narrow
          its window. The polynomial beside it gets about as much freedom, up to degree 20.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Dial
          label="Share of points in the window"
          min={0.1}
          max={1}
          step={0.01}
          value={span}
          text={formatPercent(span)}
          onChange={(to) => store.preview(withSpan(to))}
        />
      }
      readouts={
        value && [
          ["Worth, in coefficients", formatNumber(value.fit.summary.edf, 2)],
          ["Mean square, held out", formatNumber(value.fit.summary.cv, 3)],
        ]
      }
      notice={
        ratio && (
          <p>
            {ratio > 1.4
              ? "This window is so wide that it flattens the dip."
              : ratio < 0.6
                ? "This window is so narrow that the smoother follows the noise."
                : "The smoother can lie flat at first and still turn sharply, while a polynomial that bends in one place ripples in others."}{" "}
            Holding out each point in turn, which is <em>cross-validation</em>, favours a window of
            about <N value={100 * (best?.span ?? NaN)} digits={2} />
            %. The price of a smoother is that it has no coefficients to read.
          </p>
        )
      }
    />
  );
}
