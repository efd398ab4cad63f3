import { tukeySentence } from "../../text/conclusions";
import { formatPercent } from "../../text/numbers";
import { ResultTable } from "../result-table";
import { forestPlot } from "./pictures";
import {
  Conclusion,
  Outcome,
  Picture,
  predictorNamed,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

const mostPairsDrawn = 45;

export function Comparisons(props: TopicProps) {
  const term = props.choices.factor;
  const answer = useResult(props, (model) => model.tukey({ term }), [term]);
  return (
    <Outcome answer={answer}>
      {(shown) => {
        const { result, choices, wording } = shown;
        const percent = formatPercent(wording.structure.level, 6);
        const names = result.table.map(({ level, versus }) => `${level} − ${versus}`);
        const others = predictorNamed(wording, choices.factor)?.interactsWith ?? [];
        return (
          <>
            <Reading>
              <ResultTable
                title="Tukey comparisons"
                captioned
                headings={[
                  choices.factor,
                  "Difference",
                  "SE",
                  [`${percent} CI`, "These intervals hold all at once"],
                  ["p", "Adjusted for all the pairs, by the studentised range"],
                ]}
                rows={result.table.map(({ estimate, stdError, ...row }, i) => [
                  names[i] ?? "",
                  { estimate, stdError },
                  stdError,
                  { low: row.confLow, high: row.confHigh },
                  { p: row.pValue },
                ])}
              />
              {result.table.some(({ estimate }) => estimate === null) && (
                <p class="hint">A dash is a difference that the data cannot settle.</p>
              )}
              <Conclusion sentence={tukeySentence(result, choices.factor, wording)} />
              {others.length > 0 && (
                <p class="hint">
                  {choices.factor} interacts with {others.join(" and ")}, so these are average
                  differences, and may hold for no one group.
                </p>
              )}
            </Reading>
            {names.length <= mostPairsDrawn && (
              <Picture
                from={shown}
                rows={names.length}
                draw={() =>
                  forestPlot(result.table, names, {
                    title: "Difference in marginal means",
                    summary: `Differences between the levels of ${choices.factor}, with Tukey’s intervals.`,
                  })
                }
                caption={`The intervals all hold at once in ${percent} of samples. One that misses zero is evidence of a difference.`}
              />
            )}
          </>
        );
      }}
    </Outcome>
  );
}
