// Where many new rows are pasted or opened.
import { useSignal } from "@preact/signals";
import { type PredictorInput, typedText } from "../../document/new-rows";
import { newRowCount, type Predicting } from "../../document/predicting";
import { asRefusal } from "../../engine/refusal";
import { commaSeparated } from "../../export/delimited";
import { counted, listed } from "../../text/numbers";
import { FileButton } from "../file-button";
import { useStore } from "../store";
import { readRows } from "./read-rows";

export function RowSource({ inputs }: { inputs: readonly PredictorInput[] }) {
  const store = useStore();
  const { predicting } = store.document.value;
  const text = useSignal("");
  const problem = useSignal("");
  const set = (columns: Predicting["columns"]) =>
    store.change({ predicting: { ...store.document.peek().predicting, columns } });
  async function read(origin: File | string | undefined) {
    if (!origin) return;
    try {
      const known = store.overview.value.value?.columns.map(({ name }) => name) ?? [];
      set(await readRows(origin, inputs, known));
      problem.value = text.value = "";
    } catch (error) {
      problem.value = asRefusal(error).message;
    }
  }
  function onPaste(event: ClipboardEvent) {
    if (text.value) return;
    event.preventDefault();
    read(event.clipboardData?.getData("text/plain"));
  }
  const count = newRowCount(predicting);
  const names = inputs.map(({ name }) => name);
  if (count > 0) {
    return (
      <p class="buttons no-report">
        {counted(count, "new row")}. They stay in this browser until you share them.
        <button type="button" onClick={() => set([])}>
          Use other rows
        </button>
      </p>
    );
  }
  return (
    <div class="row-source no-report">
      <label class="stacked">
        Paste or type new rows with {listed(names)}
        <textarea
          rows={5}
          spellcheck={false}
          placeholder={commaSeparated([names, inputs.map((input) => typedText(input, predicting))])}
          value={text}
          onPaste={onPaste}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          disabled={!text.value.trim()}
          onClick={() => read(text.value)}
        >
          Predict
        </button>
        <FileButton onChoose={read}>Open a file of rows…</FileButton>
      </div>
      {problem.value && (
        <p class="message problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
