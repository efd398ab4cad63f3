// The Tests view's topics for a model that is fitted by maximum likelihood.

import { anovaSentence, conclusionOf } from "../../text/conclusions";
import { unquoted } from "../../text/terms";
import { Choose } from "../controls";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { anovaTypes, barPlot } from "../tests/anova";
import { TailPicture, testHeadings, testRow, withCurve } from "../tests/drawn-test";
import { TermConclusion, TermHypotheses, TermTest, useTermTest } from "../tests/term-test";
import {
  Conclusion,
  Controls,
  Hypotheses,
  NoTest,
  Outcome,
  Picture,
  Reading,
  type TopicProps,
  useResult,
} from "../tests/topic";
import { fitTestTable, sparseNote } from "./fit-tests";

export function DevianceTable(props: TopicProps) {
  const type = props.choices.anovaType;
  const answer = useResult(props, (model) => model.devianceTable({ type }), [type]);
  return (
    <>
      <Controls>
        <Choose
          label="Type"
          value={type}
          choices={anovaTypes}
          onChange={(anovaType) => props.choose({ anovaType })}
        />
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { choices, wording, result } = shown;
          const isF = wording.structure.dfTests !== null;
          const table = result.table.map((row) => ({ ...row, sumSq: null, meanSq: null }));
          return (
            <>
              <Reading>
                <ResultTable
                  title={`Type ${"I".repeat(choices.anovaType)} analysis of deviance`}
                  captioned
                  headings={[
                    "Term",
                    "df",
                    ["Deviance", "By how much the term lowers the deviance"],
                    ...(isF ? [["F", "That for each df, over the dispersion"] as const] : []),
                    "p",
                  ]}
                  rows={table.map((row) => [
                    unquoted(row.term),
                    { count: row.df },
                    row.deviance,
                    ...(isF ? [row.statistic] : []),
                    { p: row.pValue },
                  ])}
                />
                <Conclusion sentence={anovaSentence(table, choices.anovaType, wording)} />
              </Reading>
              <Picture
                from={shown}
                rows={table.length}
                draw={() => barPlot({ table }, "statistic", isF ? "F" : "Drop in deviance")}
                caption="Each term is tested by fitting the model with and without it. Such likelihood-ratio tests are more accurate than Wald tests when rows are few or an association is strong."
              />
            </>
          );
        }}
      </Outcome>
    </>
  );
}

export function LikelihoodRatio(props: TopicProps) {
  const answer = useTermTest(props, async (model, drop, level) =>
    withCurve(model, await model.devianceTest({ drop }), level),
  );
  return (
    <TermTest topic={props} answer={answer}>
      {(shown) => {
        const { model, choices, wording, result: test } = shown;
        if (!test) return <NoTest model={model} />;

        return (
          <>
            <Reading>
              <TermHypotheses terms={choices.terms} />
              <ResultTable
                title="Likelihood-ratio test"
                headings={testHeadings}
                rows={[testRow("Drop in deviance", test)]}
              />
              <TermConclusion {...shown} pValue={test.pValue} />
            </Reading>
            <TailPicture test={test} wording={wording} from={shown} />
          </>
        );
      }}
    </TermTest>
  );
}

export function GoodnessOfFit(props: TopicProps) {
  const answer = useResult(props, async (model) => {
    const goodness = await model.goodnessOfFit();
    const numbers = { ...goodness.deviance, dfDenominator: null };
    const { level } = props.model.structure;
    return {
      goodness,
      test: goodness.withheld ? undefined : await withCurve(model, numbers, level),
    };
  });
  return (
    <>
      <Controls>
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { goodness, test } = shown.result;
          if (!test) return <p class="message caution">There is no test. {goodness.withheld}</p>;
          return (
            <>
              <Reading>
                <Hypotheses
                  nothing="The model gives every row its true mean."
                  something="It misses some, or the rows vary more than its distribution allows."
                />
                <ResultTable {...fitTestTable(goodness)} />
                <Conclusion
                  sentence={conclusionOf(
                    test.pValue,
                    ["the model does not fit"],
                    ["That does not show that it is right."],
                    shown.wording,
                  )}
                />
                <p class="hint">{sparseNote(goodness)}</p>
              </Reading>
              <TailPicture test={test} wording={shown.wording} from={shown} />
            </>
          );
        }}
      </Outcome>
    </>
  );
}
