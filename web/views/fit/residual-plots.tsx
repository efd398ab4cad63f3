// R's four standard plots of a linear model.

import { useMemo } from "preact/hooks";
import type { Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import type { Layer, Plot } from "../../plots/description";
import { Term } from "../access/term";
import { onDemand } from "../controls";
import { LinkedFigure } from "../linking";
import { useStore } from "../store";

const CheckedPlots = onDemand(async () => (await import("./checked-plots")).CheckedPlots);

const OffEdge = onDemand(async () => (await import("../points/points")).OffEdge);

export type TitledPlot = [title: string, hint: string, plot: Plot];

const trend = (curve?: { x: Float64Array; y: Float64Array }): Layer[] =>
  curve ? [{ mark: "line", role: "smooth", x: curve.x, y: curve.y }] : [];

function plotsOf({ rows: own, leastSquares }: Report): TitledPlot[] {
  if (!leastSquares) return [];
  const { qq, scaleLocation, cookContours, smooth } = leastSquares;
  const rows = { ...own, ...leastSquares.rows };
  const points = (x: Float64Array, y: Float64Array, row = rows.row): Layer => ({
    mark: "points",
    x,
    y,
    rows: row,
  });
  const contours = cookContours.flatMap(({ distance, leverage, above, below }) =>
    [above, below].map(
      (y): Layer => ({
        mark: "line",
        role: "guide",
        x: leverage,
        y,
        label: y === above ? `Cook ${distance}` : undefined,
      }),
    ),
  );
  const fitted = { title: "Fitted value" };
  const standardized = { title: "Std. residual" };
  return [
    [
      "Residuals against fitted",
      "Look for a band with no bend.",
      {
        summary: "Residuals against fitted values.",
        x: fitted,
        y: { title: "Residual" },
        layers: [
          { mark: "rule", intercept: 0 },
          points(rows.fitted, rows.residual),
          ...trend(smooth?.residual),
        ],
      },
    ],
    [
      "Normal Q-Q",
      "Normal errors follow the line.",
      {
        summary: "Normal quantile plot of the standardised residuals.",
        x: { title: "Normal quantile" },
        y: standardized,
        layers: [{ mark: "rule", intercept: 0, slope: 1 }, points(qq.x, qq.y, qq.row)],
      },
    ],
    [
      "Scale-location",
      "Equal spread shows no trend.",
      {
        summary:
          "The square root of the size of each standardised residual, against fitted values.",
        x: fitted,
        y: { title: "√|Std. residual|", include: [0] },
        layers: [points(rows.fitted, scaleLocation), ...trend(smooth?.scaleLocation)],
      },
    ],
    [
      "Residuals against leverage",
      "The right corners pull most.",
      {
        summary: "Standardised residuals against leverage, with contours of Cook’s distance.",
        x: { title: "Leverage", include: [0] },
        y: standardized,
        layers: [
          { mark: "rule", intercept: 0 },
          ...contours,
          points(rows.leverage, rows.standardized),
        ],
      },
    ],
  ];
}

export function ResidualPlots({ report, request }: { report: Report; request: Request }) {
  const plots = useMemo(() => plotsOf(report), [report]);
  const absent = (reason: string) => (
    <p class="residual-plots hint">{reason}, so there are no residual plots.</p>
  );
  if (request.source.kind === "model") return absent("This model was shared without its rows");
  if (!report.leastSquares) return <CheckedPlots request={request} />;
  return report.summary.sigma ? <SmallPlots plots={plots} /> : absent("Every residual is zero");
}

export function SmallPlots({ plots }: { plots: TitledPlot[] }) {
  const isHolding = useStore().heldRow.value !== null;
  return (
    <section class="residual-plots" aria-label="Residual plots">
      {plots.map(([title, hint, plot]) => (
        <figure>
          <figcaption>
            <b>
              <Term>{title}</Term>
            </b>{" "}
            <span class="hint">{hint}</span>
          </figcaption>
          <div class="frame">
            <LinkedFigure plot={plot} compact>
              {isHolding && <OffEdge />}
            </LinkedFigure>
          </div>
        </figure>
      ))}
    </section>
  );
}
