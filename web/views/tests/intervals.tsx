import { formatNumber, formatPercent } from "../../text/numbers";
import type { Sentence } from "../../text/sentences";
import { Chip, Choose } from "../controls";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import { forestPlot } from "./pictures";
import {
  Conclusion,
  Controls,
  Outcome,
  Picture,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

const adjustments = [
  ["none", "one at a time"],
  ["bonferroni", "all at once, Bonferroni"],
  ["scheffe", "all at once, Scheffé"],
] as const;

function coverageText(adjust: string, count: number, percent: string): string {
  if (adjust === "none") {
    return `An interval made this way holds its true coefficient in ${percent} of samples. That all of them do so at once is less likely.`;
  }
  const reach = adjust === "scheffe" ? ", and for every linear combination of them," : "";
  return `Intervals made this way for all ${count} coefficients${reach} hold together in at least ${percent} of samples.`;
}

export function Intervals(props: TopicProps) {
  const termText = useTermText();
  const { adjust } = props.choices;
  const canStandardize = props.model.offers.includes("leastSquares");
  const standardized = props.choices.standardized && canStandardize;
  const answer = useResult(
    props,
    async (model) => ({ ...(await model.intervals({ adjust, standardized })), standardized }),
    [adjust, standardized],
  );
  return (
    <>
      <Controls>
        <LevelField as="confidence" />
        <Choose
          label="Holding"
          value={adjust}
          choices={adjustments}
          onChange={(chosen) => props.choose({ adjust: chosen })}
        />
        {canStandardize && (
          <Chip on={standardized} onChange={(on) => props.choose({ standardized: on })}>
            Standardised
          </Chip>
        )}
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { result, choices, wording } = shown;
          const { table, multiplier, count } = result;
          const percent = formatPercent(wording.structure.level, 6);
          // The intercept's scale would squeeze the slopes.
          const slopes = table.filter(({ term }) => !term.endsWith("(Intercept)"));
          const drawn = slopes.length > 0 ? slopes : table;
          const sentence: Sentence = [
            "Each interval is the estimate ± ",
            { figure: formatNumber(multiplier, wording.digits) },
            " standard errors. ",
            coverageText(choices.adjust, count, percent),
          ];
          const title = result.standardized ? "Standardised coefficient" : "Coefficient";
          return (
            <>
              <Reading>
                <ResultTable
                  title={`${title} intervals`}
                  headings={["Term", "Estimate", "SE", `${percent} CI`]}
                  rows={table.map(({ term, estimate, stdError, confLow, confHigh }) => [
                    { term },
                    { estimate, stdError },
                    stdError,
                    { low: confLow, high: confHigh },
                  ])}
                />
                <Conclusion sentence={multiplier === null ? [] : sentence} />
              </Reading>
              {drawn.length > 0 && (
                <Picture
                  from={shown}
                  rows={drawn.length}
                  draw={() =>
                    forestPlot(
                      drawn,
                      drawn.map(({ term }) => termText(term)),
                      { title, summary: `${title}s, with their ${percent} intervals.` },
                    )
                  }
                  caption={
                    result.standardized
                      ? "In standard deviations of the response, for one standard deviation of the column. The intervals take those deviations as known."
                      : "Each coefficient is in its own units, so a longer one is not a stronger one."
                  }
                />
              )}
            </>
          );
        }}
      </Outcome>
    </>
  );
}
