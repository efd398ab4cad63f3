// The parts of a column's menu that act at once.
import { useState } from "preact/hooks";
import { withReference, withRemoved } from "../../document/data-edits";
import type { ColumnKind } from "../../engine/table";
import { counted, listed } from "../../text/numbers";
import { Choose } from "../controls";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { changeKind, removalOf } from "./column-changes";
import { useAttempt } from "./use-attempt";

const kinds = [
  ["number", "Number"],
  ["category", "Category (groups)"],
  ["date", "Date"],
  ["label", "Label (names the rows)"],
] as const;

/** No model has more coefficients than this. */
const mostLevels = 1000;

export function KindChoice({ column }: { column: string }) {
  const store = useStore();
  const headings = useAnswer("table", (ask) => ask.table.columns());
  const [asked, setAsked] = useState<ColumnKind>();
  const [lost, setLost] = useState(0);
  const { refusal, attempt } = useAttempt();
  const kind = asked ?? headings.value?.find(({ name }) => name === column)?.kind;
  if (!kind) return null;
  async function choose(chosen: ColumnKind) {
    setAsked(chosen);
    if (!(await attempt(changeKind(store, column, chosen).then(setLost)))) setAsked(undefined);
  }
  return (
    <>
      <Choose label="Kind" value={kind} choices={kinds} onChange={choose} />
      {refusal && (
        <p class="message problem" role="alert">
          The kind is unchanged. {refusal.message}
        </p>
      )}
      {lost > 0 && !refusal && (
        <p class="message caution" role="alert">
          {counted(lost, "cell")} could not be read as a {kind} and became missing. Change the kind
          back to have {lost === 1 ? "it" : "them"} again.
        </p>
      )}
    </>
  );
}

export function ReferenceChoice({ column }: { column: string }) {
  const store = useStore();
  const { value } = useAnswer("table", (ask) => ask.table.distribution({ column, mostLevels }));
  const [reference] = value?.levels ?? [];
  if (!value || reference === undefined) return null;
  const levels = [...value.levels].sort(new Intl.Collator("en", { numeric: true }).compare);
  return (
    <>
      <Choose
        label="Reference level"
        value={reference}
        choices={levels.map((level) => [level, level] as const)}
        onChange={(level) => store.change(withReference(store.document.peek(), column, level))}
      />
      <p class="hint">A model compares each other level with the reference.</p>
    </>
  );
}

export function RemoveButton({ column, onRemoved }: { column: string; onRemoved: () => void }) {
  const store = useStore();
  const current = store.document.value;
  const { value } = useAnswer("model", (ask) => removalOf(current, ask, column));
  const { refusal, attempt } = useAttempt();
  async function remove() {
    const change = store.changeData(async (document, ask) =>
      withRemoved(document, await removalOf(document, ask, column)),
    );
    if (await attempt(change)) onRemoved();
  }
  const effects = [
    ...(value?.columns.slice(1).map((name) => `removes “${name}”`) ?? []),
    ...(value?.dropsFilter ? ["clears the filter"] : []),
    ...(value && value.formula !== current.formula ? ["changes the model"] : []),
  ];
  return (
    <>
      <button type="button" onClick={remove}>
        Remove column
      </button>
      <span class="hint">
        {refusal?.message ?? (effects.length > 0 && `Removing it also ${listed(effects, 4)}.`)}
      </span>
    </>
  );
}
