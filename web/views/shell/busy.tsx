import { effect, useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useStore } from "../store";

/** In milliseconds: work that is quicker than this needs no sign. */
const patience = 500;

export function Busy() {
  const store = useStore();
  const busy = useComputed(() => store.answers.awaited.value > 0);
  const slow = useSignal(false);
  // No render for quick work, of which a drag has some in every frame. Each one shown starts the wait anew.
  const watch = () => {
    store.answers.flowed.value;
    slow.value = false;
    const timer = busy.value ? setTimeout(() => (slow.value = true), patience) : undefined;
    return () => clearTimeout(timer);
  };
  useEffect(() => effect(watch), [store]);
  if (!slow.value) return null;
  return (
    <div class="busy" role="status">
      <progress aria-label="Calculating" /> Calculating…
      {store.canUndo.value && (
        <button type="button" onClick={() => store.cancel()}>
          Cancel
        </button>
      )}
    </div>
  );
}
