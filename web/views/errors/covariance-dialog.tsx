import { useSignal } from "@preact/signals";
import { changedFitting } from "../../document/fitting";
import { refuse, symmetricIn } from "../../document/typed-numbers";
import { asRefusal } from "../../engine/refusal";
import { counted } from "../../text/numbers";
import { askOf } from "../ask-of";
import { Modal } from "../controls";
import { useStore } from "../store";

/** The matrix enters the document only when the engine has fitted with it. */
export function CovarianceDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const given = store.document.value.fitting.errorCovariance ?? [];
  const text = useSignal(given.map((row) => row.join("\t")).join("\n"));
  const problem = useSignal("");
  const { rowCount = 0 } = store.overview.value.value ?? {};
  async function accept() {
    try {
      const document = store.document.peek();
      const fitting = changedFitting(document.fitting, {
        errorCovariance:
          symmetricIn(text.value) ??
          refuse(
            "The lines make neither a square nor a triangle. Check that each has all its numbers.",
          ),
        correlation: undefined,
        time: undefined,
      });
      await askOf({ ...document, fitting }).model.summary();
      store.change({ fitting });
      onClose();
    } catch (error) {
      problem.value = asRefusal(error).message;
    }
  }
  return (
    <Modal title="The errors’ covariance" onClose={onClose}>
      <div class="covariance-form">
        <label>
          Paste a symmetric matrix, or either triangle, with a line for each of the data’s{" "}
          {counted(rowCount, "row")}.
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            placeholder={"1\n0.5  1\n0.25  0.5  1"}
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        <p class="hint">
          Only its proportions matter, since the scale is estimated. It stays in this browser unless
          you share it.
        </p>
        {problem.value && (
          <p class="message problem" role="alert">
            {problem.value}
          </p>
        )}
      </div>
      <div class="dialog-bottom">
        <button type="button" class="primary" onClick={accept}>
          Use this matrix
        </button>
      </div>
    </Modal>
  );
}
