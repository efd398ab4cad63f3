// The Predict view of a multinomial model.
import { useMemo } from "preact/hooks";
import { asData } from "../../document/new-rows";
import type { Result } from "../../engine/core";
import type { Prediction } from "../../engine/model";
import type { Plot } from "../../plots/description";
import { formatPercent } from "../../text/numbers";
import { LinkedFigure } from "../linking";
import type { PredictPanelProps } from "../predict/basics";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { downwards } from "../tests/pictures";
import { useAnswer } from "../use-answer";

type Predicted = Result<"predictLevels">;

function likeliest(levels: string[], shares: (number | null)[]): string {
  return shares.includes(null)
    ? ""
    : (levels[shares.indexOf(Math.max(...shares.map(Number)))] ?? "");
}

function sharesPlot({ levels, probabilities, confLow, confHigh }: Predicted): Plot {
  const { axis, positions: y } = downwards(levels);
  const first = ([row = []]: Predicted["confLow"]) => row.map((value) => value ?? NaN);
  const [x, low, high] = [first(probabilities), first(confLow), first(confHigh)];
  return {
    summary: "The predicted probability of each level, with its confidence interval.",
    x: { title: "Probability", include: [0, 1] },
    y: axis,
    layers: [{ mark: "intervals", flat: true, x, y, low, high }],
  };
}

function OneRow({ predicted, level }: { predicted: Predicted; level: number }) {
  const { levels, probabilities, confLow, confHigh } = predicted;
  const [shares = []] = probabilities;
  const plot = useMemo(() => sharesPlot(predicted), [predicted]);
  return (
    <div class="glm-panels">
      <section>
        <ResultTable
          title="Predicted probabilities"
          headings={["Level", "Probability", `${formatPercent(level, 6)} CI`]}
          rows={levels.map((name, k) => [
            name,
            shares[k] ?? null,
            { low: confLow[0]?.[k] ?? null, high: confHigh[0]?.[k] ?? null },
          ])}
        />
        <Hideable part="sentences">
          <p>
            The likeliest level is <strong>{likeliest(levels, shares) || "unknown"}</strong>.
          </p>
        </Hideable>
      </section>
      <section style={{ height: `${6 + 2 * levels.length}em` }}>
        <LinkedFigure plot={plot} />
      </section>
    </div>
  );
}

export function LevelPredictions({ basics, request, rows }: PredictPanelProps) {
  const { value, error } = useAnswer(
    request,
    async ({ model }) =>
      (await model.predict({ rows: asData(rows) })) as { table: Prediction[] } & Predicted,
    [rows],
  );
  if (error) return <p class="message problem">{error.message}</p>;
  if (!value) return null;
  const { levels, probabilities, table } = value;
  return (
    <>
      <Hideable part="verdicts">
        {table.some(({ extrapolation }) => extrapolation === "range") && (
          <p class="message caution">
            A value lies beyond the range of the data, where the model has not been checked.
          </p>
        )}
      </Hideable>
      {probabilities.length === 1 ? (
        <OneRow predicted={value} level={basics.structure.level} />
      ) : (
        <ResultTable
          title="Predicted probabilities"
          mostRows={200}
          headings={[
            "Row",
            ...Object.keys(rows),
            ...levels.map((name) => `P(${name})`),
            "Likeliest",
          ]}
          rows={probabilities.map((shares, i) => [
            { count: i + 1 },
            ...Object.values(rows).map(({ [i]: cell }) => {
              if (cell instanceof Date) return cell.toISOString().slice(0, 10);
              return typeof cell === "number" ? cell : String(cell ?? "");
            }),
            ...shares,
            likeliest(levels, shares),
          ])}
        />
      )}
    </>
  );
}
