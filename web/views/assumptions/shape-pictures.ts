// The plots of the normality check.
import type { Ask } from "../../engine/client";
import { Refusal } from "../../engine/refusal";
import { formatCount } from "../../text/numbers";
import { labelsOf, type Picture, pointsOf, unlabelled } from "./pictures";

export async function quantilePicture(ask: Ask): Promise<Picture> {
  const [qq, envelope] = await Promise.all([ask.model.qq(), ask.model.envelope()]);
  return {
    plot: {
      summary: "Normal quantile plot of the standardised residuals, with a 95% envelope.",
      x: { title: "Normal quantile" },
      y: { title: "Std. residual" },
      layers: [
        { mark: "band", role: "confidence", ...envelope },
        { mark: "rule", intercept: 0, slope: 1 },
        pointsOf(qq),
      ],
    },
    labels: await labelsOf(ask, qq.notable),
  };
}

export async function histogramPicture(ask: Ask): Promise<Picture> {
  const { from, to, count, normal } = await ask.model.residualHistogram();
  return unlabelled({
    summary: "Histogram of the standardised residuals, with the normal curve.",
    x: { title: "Std. residual" },
    y: { title: "Rows" },
    layers: [
      { mark: "bars", from, to, height: count },
      { mark: "line", ...normal },
    ],
  });
}

export async function boxCoxPicture(ask: Ask): Promise<Picture> {
  const { best, lambda, logLikelihood, cutoff, rows } = await ask.model.boxCoxProfile();
  if (best.withheld) throw new Refusal("withheld", best.withheld);
  const isThinned = rows < (await ask.model.summary()).n;
  return unlabelled({
    summary: "The log-likelihood of each power of the response.",
    x: { title: isThinned ? `Power λ (from ${formatCount(rows)} rows)` : "Power λ" },
    y: { title: "Log-likelihood", include: [cutoff] },
    layers: [
      { mark: "rule", intercept: cutoff },
      { mark: "line", x: lambda, y: logLikelihood },
    ],
  });
}
