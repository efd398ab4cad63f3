// A column's menu, and the form for a new column.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { expressionOf, withComputed, withEdit } from "../../document/data-edits";
import type { ExplorerDocument } from "../../document/document";
import type { Ask } from "../../engine/client";
import { Modal } from "../controls";
import { useStore } from "../store";
import { renamed } from "./column-changes";
import { KindChoice, ReferenceChoice, RemoveButton } from "./column-settings";
import { computedExamples } from "./expression-examples";
import { ExpressionField, ExpressionHelp } from "./expression-field";
import { useAttempt } from "./use-attempt";

interface DialogProps {
  /** The column's name, or one to propose for a new column. */
  column: string;
  adds?: "typed" | "computed";
  /** Given the column's name if the form was accepted. */
  onClose: (name?: string) => void;
}

export function ColumnDialog({ column, adds, onClose }: DialogProps) {
  const store = useStore();
  const [original] = useState(
    adds === "computed" ? "" : expressionOf(store.document.value, column),
  );
  const [typedName, setName] = useState(column);
  const [expression, setExpression] = useState(original);
  const { refusal, attempt, clear } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const name = typedName.trim();
  useLayoutEffect(() => {
    // A phone's keyboard would hide the rest of the menu.
    if (!adds && matchMedia("(pointer: coarse)").matches) return;
    const input = form.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  async function changesTo(document: ExplorerDocument, ask: Ask) {
    if (adds === "typed") return withEdit(document, { action: "addColumn", column: name });
    if (adds) return { computed: [...document.computed, { name, expression: expression ?? "" }] };
    const changes = expression === undefined ? {} : withComputed(document, column, expression);
    if (typedName === column) return changes;
    return { ...changes, ...(await renamed({ ...document, ...changes }, ask, column, name)) };
  }

  async function submit(event: Event) {
    event.preventDefault();
    const isUnchanged = !adds && typedName === column && expression === original;
    if (isUnchanged || (await attempt(store.changeData(changesTo)))) onClose(name);
  }

  const isAboutName =
    expression === undefined || /^(badName|duplicateColumn)$/.test(refusal?.kind ?? "");
  const field = {
    id: "expression",
    value: expression ?? "",
    refusal: isAboutName ? null : refusal,
    onInput(text: string) {
      setExpression(text);
      clear();
      form.current?.querySelector<HTMLElement>(".expression")?.focus();
    },
  };
  const columns = store.overview.value.value?.columns ?? [];
  const title = { typed: "New column", computed: "New computed column" };
  return (
    <Modal title={adds ? title[adds] : `Column “${column}”`} onClose={() => onClose()}>
      <form ref={form} class="column-form" onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input
            value={typedName}
            autocapitalize="off"
            autocomplete="off"
            aria-invalid={refusal && isAboutName ? true : undefined}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        {refusal && isAboutName && (
          <p class="message problem" role="alert">
            {refusal.message}
          </p>
        )}
        {expression !== undefined && (
          <>
            <div class="field">
              <label for="expression">Computed as</label>
              <ExpressionField {...field} />
            </div>
            <ExpressionHelp {...field} examples={adds ? computedExamples(columns) : []} />
          </>
        )}
        {!adds && expression === undefined && <KindChoice column={column} />}
        {!adds && <ReferenceChoice column={column} />}
        <div class="dialog-bottom">
          {!adds && <RemoveButton column={column} onRemoved={onClose} />}
          <button type="submit" class="primary">
            {adds ? "Add column" : "Done"}
          </button>
        </div>
      </form>
    </Modal>
  );
}
