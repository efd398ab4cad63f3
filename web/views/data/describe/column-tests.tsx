// The t tests of a mean, and of a correlation or partial correlation.
import type { ColumnOverview } from "../../../document/first-model";
import type { Request } from "../../../engine/request";
import { formatCount, formatNumber, formatPValue } from "../../../text/numbers";
import type { Sentence } from "../../../text/sentences";
import type { Answer } from "../../answers";
import { Choose } from "../../controls";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import { Words } from "../../words";
import { Figures } from "../figures";
import { ColumnChooser, type PaneProps, useDescribing, useNumericColumns } from "./choosing";
import { type ColumnTest, correlationSentence, meanSentence } from "./test-sentences";

const mostGiven = 20;

interface TestProps {
  columns: ColumnOverview[];
  request: Request;
}

function Outcome({ answer }: { answer: Answer<{ test: ColumnTest; sentence: Sentence }> }) {
  const { digits } = useStore().document.value;
  if (answer.error) return <p class="message problem">{answer.error.message}</p>;
  if (!answer.value) return null;
  const { test, sentence } = answer.value;
  return (
    <div class="result outcome" aria-busy={answer.pending} aria-live="polite">
      <Figures
        of={[
          ...(test.stdError === null ? [] : [["SE", formatNumber(test.stdError, digits)] as const]),
          ["t", formatNumber(test.statistic, digits)],
          ["df", formatCount(test.df)],
          ["p", formatPValue(test.pValue, digits)],
          ["n", formatCount(test.n)],
        ]}
      />
      <p class="meaning">
        <Words sentence={sentence} />
      </p>
    </div>
  );
}

/** A list of the columns, which falls back on the first if the choice is gone. */
function useColumn(columns: ColumnOverview[], label: string, key: "meanOf" | "first" | "second") {
  const [{ [key]: choice }, describe] = useDescribing();
  const name = (columns.find((column) => column.name === choice) ?? columns[0])?.name ?? "";
  const choices = columns.map((column) => [column.name, column.name] as const);
  return [
    name,
    <Choose
      label={label}
      value={name}
      choices={choices}
      onChange={(chosen) => describe({ [key]: chosen })}
    />,
  ] as const;
}

function MeanTest({ columns, request }: TestProps) {
  const { level, digits } = useStore().document.value;
  const [column, list] = useColumn(columns, "Column", "meanOf");
  const [{ mean: typed }, describe] = useDescribing();
  const mean = typed.trim() ? Number(typed.replace("−", "-")) : Number.NaN;
  const answer = useAnswer(
    Number.isFinite(mean) ? request : undefined,
    async (ask) => {
      const test = await ask.table.meanTest({ column, mean, level });
      return { test, sentence: meanSentence(test, column, mean, { level, digits }) };
    },
    [column, mean, level, digits],
  );
  return (
    <>
      {list}
      <label class="field">
        <span>Supposed mean</span>
        <input
          value={typed}
          autocomplete="off"
          aria-invalid={!Number.isFinite(mean)}
          onInput={({ currentTarget }) => describe({ mean: currentTarget.value })}
        />
      </label>
      {Number.isFinite(mean) ? (
        <Outcome answer={answer} />
      ) : (
        <p class="message">Type the mean to test against, as a number such as 2.5.</p>
      )}
    </>
  );
}

function CorrelationTest({ columns, request }: TestProps) {
  const { level, digits } = useStore().document.value;
  const [first, firstList] = useColumn(columns, "Between", "first");
  const rest = columns.filter(({ name }) => name !== first);
  const [second, secondList] = useColumn(rest, "And", "second");
  const others = rest.filter(({ name }) => name !== second);
  const [{ given: chosen }, describe] = useDescribing();
  const given = chosen.filter((name) => others.some((other) => other.name === name));
  const answer = useAnswer(
    request,
    async (ask) => {
      const pair = [first, second];
      const test = await ask.table.correlation({ columns: pair, given, level });
      return { test, sentence: correlationSentence(test, pair, given, { level, digits }) };
    },
    [first, second, JSON.stringify(given), level, digits],
  );
  return (
    <>
      {firstList}
      {secondList}
      {others.length > 0 && (
        <ColumnChooser
          label="Allowing for"
          columns={others}
          names={given}
          most={mostGiven}
          onChange={(names) => describe({ given: names })}
        />
      )}
      <Outcome answer={answer} />
    </>
  );
}

export function ColumnTests(props: PaneProps) {
  const columns = useNumericColumns(props);
  if (!columns) return null;
  const numbers = columns.filter(({ kind }) => kind === "number");
  return (
    <div class="column-tests">
      <section aria-label="Test of a mean">
        <h2>Is the mean different from a given value?</h2>
        <p class="hint">The one-sample t test, two-sided.</p>
        {numbers.length > 0 ? (
          <MeanTest columns={numbers} request={props.request} />
        ) : (
          <p class="message">This test needs a column of numbers.</p>
        )}
      </section>
      <section aria-label="Test of a correlation">
        <h2>Are two columns correlated?</h2>
        <p class="hint">The t test of Pearson’s r, two-sided, with Fisher’s interval.</p>
        {columns.length > 1 ? (
          <CorrelationTest columns={columns} request={props.request} />
        ) : (
          <p class="message">This test needs two columns of numbers.</p>
        )}
      </section>
    </div>
  );
}
