import type { Result } from "../../engine/core";
import type { ResultCell } from "../../export/results";
import { formatNumber, listed } from "../../text/numbers";
import { unquoted } from "../../text/terms";
import { Choose } from "../controls";
import { ResultTable } from "../result-table";
import { TailPicture, withCurve } from "../tests/drawn-test";
import { TermConclusion, TermTest, useTermTest } from "../tests/term-test";
import { Controls, Hypotheses, Outcome, Reading, type TopicProps, useResult } from "../tests/topic";

type Row = Result<"manova">["table"][number];

const testNames: Record<Row["test"], string> = {
  wilks: "Wilks’s Λ",
  pillai: "Pillai’s trace",
  hotellingLawley: "Hotelling-Lawley",
  roy: "Roy’s largest root",
};

const types = [
  [1, "I: after the terms before it"],
  [2, "II: after all that do not contain it"],
  [3, "III: after all the others"],
] as const;

const headings = [
  "Test",
  ["Value", "Λ is small, and the others are large, when the data is far from H₀"],
  ["Statistic", "The value turned into an approximate F"],
  "df",
  ["p", "The chance, if H₀ is true, of a statistic at least this large"],
] as const;

const cellsOf = ({ test, value, statistic, df, dfDenominator, pValue }: Row): ResultCell[] => [
  testNames[test],
  value,
  statistic,
  dfDenominator > 0 ? `${df}, ${formatNumber(dfDenominator, 4)}` : null,
  { p: pValue },
];

function TermTable(props: TopicProps) {
  const type = props.choices.anovaType;
  const answer = useResult(props, (model) => model.manova({ type }), [type]);
  return (
    <>
      <Controls>
        <Choose
          label="Each term is tested"
          value={type}
          choices={types}
          onChange={(anovaType) => props.choose({ anovaType })}
        />
      </Controls>
      <Outcome answer={answer}>
        {({ result: { table } }) => (
          <>
            <ResultTable
              title="MANOVA table"
              captioned
              class="manova"
              headings={["Term", ...headings]}
              rows={table.map((row) => [unquoted(row.term ?? ""), ...cellsOf(row)])}
              draw={(text, row, column) =>
                column === 0 && row % 4 > 0 ? <span class="unseen">{text}</span> : text
              }
            />
            <p class="hint">
              Each test compares the variation that a term accounts for with what is left over, in
              all the responses at once. For a term with one coefficient the four agree exactly.
              Otherwise Pillai’s holds up best when the assumptions are doubtful, and Roy’s p-value
              is a lower bound, so it can overstate the evidence.
            </p>
          </>
        )}
      </Outcome>
    </>
  );
}

export function Manova(props: TopicProps) {
  const answer = useTermTest(props, async (model, drop, level) => {
    const nested = await model.nestedManova({ drop });
    const pillai = nested.table.find(({ test }) => test === "pillai");
    return {
      nested,
      responses: (await model.joint()).responses,
      drawn: pillai && (await withCurve(model, pillai, level)),
    };
  });
  return (
    <>
      <TermTest topic={props} answer={answer}>
        {(shown) => {
          const { choices, wording, result } = shown;
          const { nested, responses, drawn } = result;
          const { statistic, df, pValue } = nested.bartlett;
          const response = {
            text: `${listed(responses)} taken together`,
            logarithmOf: null,
            level: null,
            levels: [],
          };
          const together = { ...wording, structure: { ...wording.structure, response } };

          return (
            <>
              <Reading>
                <Hypotheses
                  nothing={`Every coefficient of ${listed(choices.terms)} is 0, for every response.`}
                  something="At least one is not."
                />
                <ResultTable
                  title="Multivariate tests of a set of terms"
                  headings={headings}
                  rows={[
                    ...nested.table.map(cellsOf),
                    ["Bartlett’s χ² for Λ", "", statistic, { count: df }, { p: pValue }],
                  ]}
                />
                {drawn && <TermConclusion {...shown} wording={together} pValue={drawn.pValue} />}
                <p class="hint">The sentence and the picture go by Pillai’s trace.</p>
              </Reading>
              {drawn && <TailPicture test={drawn} wording={wording} from={shown} />}
            </>
          );
        }}
      </TermTest>
      {answer.error?.kind !== "dependentResponses" && answer.error?.kind !== "tooFewRows" && (
        <TermTable {...props} />
      )}
    </>
  );
}
