import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../button";
import { useStore } from "../store";
import { filterExamples } from "./expression-examples";
import { ExpressionField, ExpressionHelp } from "./expression-field";
import { useAttempt } from "./use-attempt";

export function FilterForm({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const { filter } = store.document.value;
  const [text, setText] = useState(filter);
  const { refusal, attempt, clear } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const onInput = (typed: string) => {
    setText(typed);
    clear();
    form.current?.querySelector("input")?.focus();
  };
  useLayoutEffect(() => {
    setText(filter);
    clear();
  }, [filter]);
  useLayoutEffect(() => {
    if (!filter) form.current?.querySelector("input")?.focus();
  }, []);

  const field = { id: "filter", value: text, refusal, onInput };
  const isApplied = filter !== "" && text.trim() === filter;
  const columns = store.overview.value.value?.columns ?? [];
  return (
    <form
      ref={form}
      class="filter-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isApplied) attempt(store.changeData(() => ({ filter: text.trim() })));
      }}
    >
      <label for="filter">Use rows where</label>
      <ExpressionField {...field} />
      <Button type="submit" class="primary" off={isApplied}>
        Apply
      </Button>
      <button
        type="button"
        onClick={() => {
          if (filter) store.change({ filter: "" });
          onClose();
        }}
      >
        {filter ? "Remove filter" : "Cancel"}
      </button>
      <ExpressionHelp {...field} examples={filter && !refusal ? [] : filterExamples(columns)} />
    </form>
  );
}
