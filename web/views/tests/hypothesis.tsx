import { useRef } from "preact/hooks";
import { coefficientName, coefficientNames } from "../../document/tests";
import { conclusionOf, equationText } from "../../text/conclusions";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { TailPicture, testHeadings, testRow, withCurve } from "./drawn-test";
import {
  AliasedNote,
  Conclusion,
  Controls,
  Hypotheses,
  NoTest,
  Outcome,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

const mostNamesOffered = 24;

function HypothesisField({ model, choices, isRefused }: TopicProps & { isRefused: boolean }) {
  const store = useStore();
  const field = useRef<HTMLInputElement>(null);
  const names = coefficientNames(model);
  const take = (hypothesis: string) =>
    store.change({ tests: { ...store.document.peek().tests, hypothesis } }, "hypothesis");
  function insert(name: string) {
    const input = field.current;
    if (!input) return;
    input.focus();
    input.setRangeText(name, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    take(input.value);
  }
  return (
    <div class="stacked hypothesis-field">
      <label class="field">
        <span>Null hypothesis</span>
        <input
          ref={field}
          type="text"
          value={choices.hypothesis}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={isRefused || undefined}
          onInput={({ currentTarget }) => take(currentTarget.value)}
        />
      </label>
      <div class="chips">
        <span class="hint">Such as a = 2*b, or a + b = 1; c = 0. Insert:</span>
        {names.slice(0, mostNamesOffered).map((name) => (
          <button type="button" class="chip" onClick={() => insert(name)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Hypothesis(props: TopicProps) {
  const text = props.choices.hypothesis;
  const answer = useResult(
    props,
    async (model) => {
      const test = await model.hypothesis({ text });
      return { test, drawn: await withCurve(model, test, props.model.structure.level) };
    },
    [text],
  );
  return (
    <>
      <Controls>
        <HypothesisField {...props} isRefused={answer.error !== undefined} />
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={answer} keeps>
        {(shown) => {
          const { model, wording, result } = shown;
          const { test, drawn } = result;
          const names = model.coefficients.map(coefficientName);
          const equations = test.matrix.map((row, i) => equationText(row, test.rhs[i], names));
          const isOne = equations.length === 1;
          const claim = isOne
            ? `in the population ${equations[0]?.replace(/ = (?=[^=]*$)/, " differs from ")}`
            : "at least one of the equations is false in the population";
          const caution = `That does not show that ${isOne ? "the equation holds" : "they all hold"}.`;
          return (
            <>
              <Reading>
                <Hypotheses
                  nothing={equations.join(",  ")}
                  something={isOne ? "It does not hold." : "At least one does not hold."}
                />
                {!test.isEstimable && <AliasedNote />}
                <ResultTable
                  title="Equations of the hypothesis"
                  headings={["Equation", ["Estimate", "Of its left side"], "SE"]}
                  rows={equations.map((equation, i) => [
                    equation,
                    { estimate: test.estimate[i] ?? null, stdError: test.stdError[i] ?? null },
                    test.stdError[i] ?? null,
                  ])}
                />
                {test.df < equations.length && (
                  <p class="hint">An equation that follows from the others is not counted.</p>
                )}
                {drawn ? (
                  <>
                    <ResultTable
                      title="Test of the hypothesis"
                      headings={testHeadings}
                      rows={[testRow("Wald", drawn)]}
                    />
                    <Conclusion
                      sentence={conclusionOf(drawn.pValue, [claim], [caution], wording)}
                    />
                  </>
                ) : (
                  <NoTest model={model} />
                )}
              </Reading>
              {drawn && <TailPicture test={drawn} wording={wording} from={shown} />}
            </>
          );
        }}
      </Outcome>
    </>
  );
}
