import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { blankDocument, type ExplorerDocument } from "../../document/document";
import { simulatedDocument } from "../../document/simulated";
import { momentsDocument } from "../../document/typed-moments";
import { asRefusal } from "../../engine/refusal";
import { Modal } from "../controls";
import { FileButton } from "../file-button";
import { openLink } from "../open-link";
import { useStore } from "../store";
import { isAddress, type Origin } from "./draft";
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
  const progress = useSignal<{ host?: string; problem?: string }>({});
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  function openAddress() {
    const { signal } = leaving;
    const onFetch = (host: string) => (progress.value = { host });
    openLink(`src=${encodeURIComponent(text.value.trim())}`, { signal, onFetch }).then(
      (document) => signal.aborted || start(document),
      (error) => (progress.value = { problem: asRefusal(error).message }),
    );
  }
  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= longestShown) return;
    event.preventDefault();
    read(pasted);
  }
  const { host, problem } = progress.value;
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
        CSV, tab- or space-separated text, JSON, Excel (.xlsx), or a document saved from Share.{" "}
        <span class="for-mouse">You can also drop a file or paste anywhere on the page.</span> Your
        data stays in this browser.
      </p>
      <label class="stacked">
        Or paste or type a table, or the web address of a file
        <textarea
          rows={6}
          spellcheck={false}
          placeholder={"x  y\n1  2\n2  4\n3  5"}
          value={text}
          onPaste={onPaste}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="message problem" role="alert">
          {problem}
        </p>
      )}
      <div class="dialog-bottom">
        <span class="hint" role="status">
          {host && `Fetching from ${host}…`}
        </span>
        {isAddress(text.value) ? (
          <button type="button" class="primary" disabled={Boolean(host)} onClick={openAddress}>
            Open this address
          </button>
        ) : (
          <button
            type="button"
            class={text.value.trim() ? "primary" : undefined}
            disabled={!text.value.trim()}
            onClick={() => read(text.value)}
          >
            Read this text
          </button>
        )}
      </div>
      {store.host.shelf && <KeptWorkList shelf={store.host.shelf} onOpened={onClose} />}
    </Modal>
  );
}
