import { coefficientName, coefficientNames } from "../../document/tests";
import { coefficientConclusion, coefficientPhrase, relations } from "../../text/conclusions";
import { formatApart, formatNumber } from "../../text/numbers";
import { Choose } from "../controls";
import { LevelField } from "../model/level-field";
import { NumberField } from "../number-field";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import { Words } from "../words";
import { TailPicture, withCurve } from "./drawn-test";
import { symbolOf } from "./pictures";
import {
  AliasedNote,
  asChoices,
  Conclusion,
  Controls,
  Hypotheses,
  NoTest,
  Outcome,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

export function OneCoefficient(props: TopicProps) {
  const termText = useTermText();
  const { coefficient: term, value, alternative } = props.choices;
  const answer = useResult(
    props,
    async (model) => {
      const test = await model.coefficientTest({ term, value, alternative });
      const numbers = { ...test, df: undefined, dfDenominator: test.df, alternative };
      return { test, drawn: await withCurve(model, numbers, props.model.structure.level) };
    },
    [term, value, alternative],
  );
  return (
    <>
      <Controls>
        <Choose
          label="Coefficient"
          value={term}
          choices={asChoices(coefficientNames(props.model), termText)}
          onChange={(coefficient) => props.choose({ coefficient })}
        />
        <Choose
          label="Alternative"
          value={alternative}
          choices={[
            ["twoSided", "differs from"],
            ["less", "is less than"],
            ["greater", "is greater than"],
          ]}
          onChange={(chosen) => props.choose({ alternative: chosen })}
        />
        <NumberField label="Value" value={value} onChange={(to) => props.choose({ value: to })} />
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { model, choices, wording, result } = shown;
          const { test, drawn } = result;
          const at = model.coefficients.findIndex(
            (row) => coefficientName(row) === choices.coefficient,
          );
          const hasColumns = model.offers.includes("linear");
          const parts = hasColumns ? model.structure.columns[at] : undefined;
          const subject = coefficientPhrase(choices.coefficient, parts, wording);
          const stated = formatNumber(choices.value, 15);
          const symbol = symbolOf({ dfDenominator: test.df });
          const digits = Math.max(wording.digits, 5);
          const gap = test.estimate - choices.value;
          const critical = formatNumber(test.critical, wording.digits);
          return (
            <>
              <Reading>
                <p class="hint">
                  β is <Words sentence={subject} /> in the population.
                </p>
                <Hypotheses
                  nothing={`β = ${stated}`}
                  something={
                    <>
                      β <span class="relation">{relations[choices.alternative].sign}</span> {stated}
                    </>
                  }
                />
                {!test.isEstimable && <AliasedNote />}
                {drawn ? (
                  <Hideable part="numbers">
                    <p class="worked-step">
                      <var>{symbol}</var> = (estimate − value) / SE = (
                      {formatApart(test.estimate, gap / 1000, digits)} −{" "}
                      {choices.value < 0 ? `(${stated})` : stated}) /{" "}
                      {formatNumber(test.stdError, digits)} ={" "}
                      <strong>{formatNumber(test.statistic, wording.digits)}</strong>
                    </p>
                  </Hideable>
                ) : (
                  <NoTest model={model} />
                )}
                <ResultTable
                  title="Test of one coefficient"
                  headings={[
                    "Term",
                    "Estimate",
                    "SE",
                    [symbol, "How many standard errors the estimate is from the value in H₀"],
                    ...(test.df === null ? [] : ["df"]),
                    ["Critical", "The value beyond which H₀ is rejected"],
                    ["p", "The chance, if H₀ is true, of a statistic at least this extreme"],
                  ]}
                  rows={[
                    [
                      choices.coefficient,
                      { estimate: test.estimate, stdError: test.stdError },
                      test.stdError,
                      test.statistic,
                      ...(test.df === null ? [] : [test.df]),
                      choices.alternative === "twoSided" && drawn
                        ? { value: test.critical, text: `±${critical}` }
                        : test.critical,
                      { p: test.pValue },
                    ],
                  ]}
                />
                <Conclusion sentence={coefficientConclusion(test, subject, choices, wording)} />
              </Reading>
              {drawn && <TailPicture test={drawn} wording={wording} from={shown} />}
            </>
          );
        }}
      </Outcome>
    </>
  );
}
