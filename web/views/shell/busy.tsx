import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";

/** In milliseconds: work that is quicker than this needs no sign. */
const patience = 500;

export function Busy() {
  const store = useStore();
  const busy = useComputed(() => store.awaited.value > 0).value;
  const { value: flowed } = store.flowed;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(() => setSlow(true), patience) : undefined;
    return () => clearTimeout(timer);
  }, [busy, flowed]);
  if (!busy || !slow) return null;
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
