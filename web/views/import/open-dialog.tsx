import { useSignal } from "@preact/signals";
import { blankDocument, type ExplorerDocument } from "../../document/document";
import { simulatedDocument } from "../../document/simulated";
import { momentsDocument } from "../../document/typed-moments";
import { Modal } from "../controls";
import { FileButton } from "../file-button";
import { useStore } from "../store";
import type { Origin } from "./draft";
import { KeptWorkList } from "./kept-work";

/** Longer text is read at once, since a text box would be slow to show it. */
const longestShown = 20_000;

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const { source } = store.document.value;
  const text = useSignal("");
  const read = (origin: Origin | undefined) => {
    if (origin) store.dialog.value = { kind: "import", origin };
  };
  function start(document: ExplorerDocument) {
    store.open(document);
    onClose();
  }
  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= longestShown) return;
    event.preventDefault();
    read(pasted);
  }
  return (
    <Modal title="Open data" onClose={onClose}>
      <div class="buttons">
        <FileButton class="primary" onChoose={read}>
          Choose a file…
        </FileButton>
        <button type="button" onClick={() => start(blankDocument())}>
          Start a blank table
        </button>
        <button type="button" onClick={() => start(momentsDocument())}>
          From summary statistics
        </button>
        <button type="button" onClick={() => start(simulatedDocument({}, { view: "simulate" }))}>
          Simulate a sample
        </button>
        {source.kind === "text" && (
          <button type="button" onClick={() => read(source)}>
            Change how it was read…
          </button>
        )}
      </div>
      <p class="hint">
        CSV, tab- or space-separated text, JSON, Excel (.xlsx), or a document saved from Share. You
        can also drop a file or paste anywhere on the page. Your data stays in this browser.
      </p>
      <label class="stacked">
        Or paste or type a table
        <textarea
          rows={6}
          spellcheck={false}
          placeholder={"x  y\n1  2\n2  4\n3  5"}
          value={text}
          onPaste={onPaste}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div class="dialog-bottom">
        <button type="button" disabled={!text.value.trim()} onClick={() => read(text.value)}>
          Read this text
        </button>
      </div>
      {store.host.shelf && <KeptWorkList shelf={store.host.shelf} onOpened={onClose} />}
    </Modal>
  );
}
