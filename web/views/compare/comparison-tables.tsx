import { letterOf } from "../../document/compare";
import { coefficientName } from "../../document/tests";
import type { ResultCell } from "../../export/results";
import { formatNumber, formatShare } from "../../text/numbers";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { type Comparison, measures, nestedSentence } from "./wording";

interface Props {
  comparison: Comparison;
}

const ranked = ["adjRSquared", "aic", "bic", "crossValidation"] as const;

const fittedIn = ({ models }: Comparison) =>
  models.flatMap(({ summary, ...model }, position) =>
    summary ? [{ ...model, summary, position, letter: letterOf(position) }] : [],
  );

/** It is differences of a few units that matter, however large the criterion. */
export const criterionCell = (value: number | null, digits: number): ResultCell => ({
  value,
  text: formatNumber(value, Math.max(digits, Math.floor(Math.log10(Math.abs(value || 1))) + 2)),
});

export const shareCell = (value: number | null, digits: number): ResultCell => ({
  value,
  text: formatShare(value, digits),
});

export function MeasuresTable({ comparison }: Props) {
  const store = useStore();
  const { digits } = store.document.value;
  const models = fittedIn(comparison);
  const plain = [
    "Model",
    ["n", "The rows used"],
    ["p", "The number of coefficients"],
    "s",
  ] as const;
  function draw(text: string, row: number, column: number) {
    const measure = ranked[column - plain.length];
    if (!measure || comparison.best[measure] !== models[row]?.position) return text;
    return store.shows("verdicts") ? (
      <mark class="leader">
        {text}
        <span class="unseen"> (best)</span>
      </mark>
    ) : (
      text
    );
  }
  return (
    <ResultTable
      title="Measures of fit"
      captioned
      headings={[...plain, ...ranked.map((measure) => measures[measure])]}
      rows={models.map(({ letter, summary, coefficients, crossValidation }) => [
        letter,
        { count: summary.n },
        coefficients.filter(({ estimate }) => estimate !== null).length || null,
        summary.sigma,
        shareCell(summary.adjRSquared, digits),
        criterionCell(summary.aic, digits),
        criterionCell(summary.bic, digits),
        crossValidation.error,
      ])}
      draw={draw}
    />
  );
}

export function CoefficientsTable({ comparison }: Props) {
  const models = fittedIn(comparison).filter(({ coefficients }) => coefficients.length > 0);
  const byName = models.map(
    ({ coefficients }) => new Map(coefficients.map((row) => [coefficientName(row), row])),
  );
  const names = new Set(byName.flatMap((rows) => [...rows.keys()]));
  if (names.size === 0) return null;
  return (
    <ResultTable
      title="Coefficients side by side"
      captioned
      class="paired-columns"
      headings={[
        "Term",
        ...models.flatMap(({ letter }) => [
          [letter, `The estimate in model ${letter}`] as const,
          [`SE (${letter})`, "Its standard error"] as const,
        ]),
      ]}
      rows={[...names].map((name) => [
        { term: name },
        ...byName.flatMap((rows): ResultCell[] => {
          const row = rows.get(name);
          if (!row || row.estimate === null) return [row ? "aliased" : "", ""];
          return [{ estimate: row.estimate, stdError: row.stdError }, row.stdError];
        }),
      ])}
    />
  );
}

const testNames = { partialF: "Partial", wald: "Wald", deviance: "Deviance" };

export function NestedTable({ comparison: { nested } }: Props) {
  const { level, digits } = useStore().document.value;
  if (nested.length === 0) {
    return (
      <p class="hint">
        There is no test between these models. A test needs one to be a special case of another,
        fitted by the same method to the same rows, response and weights.
      </p>
    );
  }
  return (
    <>
      <ResultTable
        title="Nested tests"
        captioned
        headings={[
          "Models",
          "Test",
          "Statistic",
          "df",
          ["p", "The chance of a statistic this large, if the smaller model were right"],
        ]}
        rows={nested.map(({ reduced, full, kind, test }) => [
          `${letterOf(reduced)} within ${letterOf(full)}`,
          `${testNames[kind]} ${test.dfDenominator === null ? "χ²" : "F"}`,
          test.statistic,
          [test.df, test.dfDenominator].filter(Boolean).join(", "),
          { p: test.pValue },
        ])}
      />
      <Hideable part={["numbers", "sentences", "verdicts"]}>
        <p class="compare-sentence">
          {nested.map((pair) => nestedSentence(pair, level, digits)).join(" ")}
        </p>
      </Hideable>
    </>
  );
}
