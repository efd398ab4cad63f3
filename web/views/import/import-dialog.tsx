// A clean file passes straight through this dialog. Any other stops here, with what was read.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ExplorerDocument, newDocument } from "../../document/document";
import { firstFormula } from "../../document/first-model";
import { isSavedFile, readSavedFile } from "../../document/saved-file";
import { dropSupersededWork } from "../../engine/client";
import type { ReadOptions } from "../../engine/reading";
import { asRefusal, type Refusal } from "../../engine/refusal";
import type { TextSource } from "../../engine/request";
import { counted } from "../../text/numbers";
import { Modal } from "../controls";
import { useStore } from "../store";
import { fileOf, nameOf, type Origin, type Preview, previewOf, sourceOf } from "./draft";
import { Notices } from "./notices";
import { PreviewTable } from "./preview-table";
import { ReadingOptions } from "./reading-options";

/** In milliseconds: a reading that is quicker than this shows no dialog at all. */
const patience = 300;

export function ImportDialog({ origin, onClose }: { origin: Origin; onClose: () => void }) {
  const store = useStore();
  const rereads = typeof origin !== "string" && !(origin instanceof File);
  const [options, setOptions] = useState<ReadOptions>(rereads ? origin.options : {});
  const [outcome, setOutcome] = useState<{
    preview?: Preview;
    error?: Refusal;
    options: ReadOptions;
  }>();
  const [slow, setSlow] = useState(false);
  const progress = useSignal<number | undefined>(undefined);
  const lastSource = useRef<TextSource>();

  function open(document: ExplorerDocument) {
    store.open(document);
    store.alert.value = null;
    onClose();
  }

  function adopt({ source, overview }: Preview) {
    const { formula, units, fitting, presenting, projector } = store.document.peek();
    const names = (columns: readonly { name: string }[] = []) =>
      JSON.stringify(columns.map(({ name }) => name));
    const keepsModel =
      rereads && names(overview.columns) === names(store.overview.peek().value?.columns);
    const first = firstFormula(overview.columns);
    const settings = keepsModel
      ? { formula, units, fitting }
      : ({ formula: first, view: first ? "fit" : "data" } as const);
    open(newDocument(source, { ...settings, projector, ...(rereads && { presenting }) }));
  }

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => setSlow(true), patience);
    progress.value = undefined;
    (async () => {
      if (origin instanceof File && (await isSavedFile(origin))) {
        const saved = await readSavedFile(origin, signal);
        signal.throwIfAborted();
        return open(saved);
      }
      lastSource.current = await sourceOf(origin, options, lastSource.current, signal);
      const preview = await previewOf(lastSource.current, signal, (done, total) => {
        progress.value = done / total;
      });
      if (!outcome && !rereads && preview.notices.length === 0) adopt(preview);
      else setOutcome({ preview, options });
    })().catch((error) => {
      if (!signal.aborted) setOutcome({ error: asRefusal(error), options });
    });
    return () => {
      clearTimeout(timer);
      controller.abort();
      dropSupersededWork();
    };
  }, [options]);

  if (!outcome && !slow) return null;
  const { preview, error } = outcome ?? {};
  const reading = outcome?.options !== options;
  const change = (changes: ReadOptions) => setOptions({ ...options, ...changes });
  const losesEdits = rereads && store.document.peek().edits.length > 0;
  return (
    <Modal
      title={error ? `${nameOf(origin)} could not be read` : nameOf(origin)}
      wide={Boolean(preview)}
      onClose={onClose}
    >
      {error && (
        <p class="message problem" role="alert">
          {error.message}
        </p>
      )}
      {preview && (
        <>
          <Notices notices={preview.notices} onChoose={change} />
          <PreviewTable
            preview={preview}
            onKind={(name, kind) => change({ kinds: { ...options.kinds, [name]: kind } })}
          />
        </>
      )}
      {outcome && error?.kind !== "link" && (
        <ReadingOptions
          options={options}
          settings={preview?.settings}
          hasFile={fileOf(origin) !== undefined}
          open={rereads}
          onChange={change}
        />
      )}
      {losesEdits && (
        <p class="message caution">
          Reading it again sets your edits aside. Undo brings them back.
        </p>
      )}
      <div class="dialog-bottom">
        <span class="hint" role="status">
          {reading ? (
            <>
              <progress aria-label="Reading" value={progress.value} /> Reading…
            </>
          ) : preview ? (
            `${counted(preview.overview.rowCount, "row")}, ${counted(preview.overview.columns.length, "column")}`
          ) : (
            "Your current work is as it was."
          )}
        </span>
        <button type="button" onClick={onClose}>
          {error ? "Close" : "Cancel"}
        </button>
        {preview && (
          <button type="button" class="primary" disabled={reading} onClick={() => adopt(preview)}>
            Use this data
          </button>
        )}
      </div>
    </Modal>
  );
}
