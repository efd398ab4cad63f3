// The controls for models of counts: an exposure, and a table of counts made from raw rows.
import { useSignal } from "@preact/signals";
import { newDocument, titleOf } from "../../document/document";
import { columnsIn, withPredictor } from "../../document/model-edits";
import { asRefusal } from "../../engine/refusal";
import { methodWords } from "../../text/methods";
import { askOf } from "../ask-of";
import { Choose } from "../controls";
import type { Picking } from "../model/picking";
import { useStore } from "../store";

const mostCategoriesListed = 24;

/** It enters the formula as offset(log(x)). */
export function ExposureField({ outline, columns, onChange }: Picking) {
  const { method = "ols" } = useStore().document.value.fitting;
  if (methodWords[method].family !== "Counts") return null;
  const usable = columns.filter(
    ({ kind, name }) => kind === "number" && !outline.response.columns.includes(name),
  );
  const offsetOf = (written: string) => `offset(log(${written}))`;
  const current = usable.find(({ written }) =>
    outline.terms.some(([variable]) => variable?.text === offsetOf(written)),
  );
  function choose(name: string) {
    const chosen = usable.find((column) => column.name === name);
    const rest = [current, chosen].reduce(
      (kept, column) => (column ? withPredictor(kept, column, false) : kept),
      outline,
    );
    const added = chosen ? [[{ text: offsetOf(chosen.written), columns: [name] }]] : [];
    onChange({ ...rest, terms: [...rest.terms, ...added] });
  }
  return (
    <>
      <Choose
        label="Exposure"
        value={current?.name ?? ""}
        choices={[["", "None"], ...usable.map(({ name }) => [name, name] as const)]}
        onChange={choose}
      />
      <p class="hint">
        The time or population behind each count. With one, the model is of a rate.
      </p>
    </>
  );
}

/** Opens the contingency table of some columns as new data, under the model of independence. */
export function CountRows({ outline, columns }: Picking) {
  const store = useStore();
  const picked = useSignal<string[]>();
  const problem = useSignal("");
  const factors = [outline.response, ...outline.terms.flat()].map(({ text }) => text);
  const categories = columns
    .filter(({ kind, written }) => kind === "category" || factors.includes(`factor(${written})`))
    .slice(0, mostCategoriesListed);
  if (categories.length < 2 || !store.allows("source")) return null;
  const names = picked.value ?? columnsIn(outline);
  const chosen = categories.filter(({ name }) => names.includes(name));

  async function count() {
    const document = store.document.peek();
    try {
      const table = await askOf(document).table.counts({ columns: chosen.map(({ name }) => name) });
      const formula = `${table.columns.at(-1)?.name} ~ ${chosen.map(({ written }) => written).join(" + ")}`;
      const source = { kind: "columns" as const, name: `${titleOf(document)}, counted`, table };
      store.open(newDocument(source, { formula, fitting: { method: "poisson" } }));
    } catch (error) {
      problem.value = asRefusal(error).message;
    }
  }
  return (
    <details class="count-rows">
      <summary>Count the rows as a table</summary>
      <p class="hint">
        For a log-linear model. Each combination of these becomes a row with its count, zeros too.
        Rows with a missing value are left out. Undo brings the rows back.
      </p>
      {categories.map(({ name }) => (
        <label class="check" key={name}>
          <input
            type="checkbox"
            checked={names.includes(name)}
            onChange={({ currentTarget: { checked } }) => {
              picked.value = checked ? [...names, name] : names.filter((other) => other !== name);
            }}
          />
          <span class="unseen">Count by </span>
          {name}
        </label>
      ))}
      <button type="button" disabled={chosen.length < 2} onClick={count}>
        Count the rows
      </button>
      {problem.value && (
        <p class="message problem" role="alert">
          {problem.value}
        </p>
      )}
    </details>
  );
}
