import { useStore } from "../store";

/** The store's message across the top, until it is dismissed. */
export function Alert() {
  const { alert } = useStore();
  if (!alert.value) return null;
  return (
    <p class="message problem alert" role="alert">
      <span>{alert.value}</span>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={() => (alert.value = null)}>
        ✕
      </button>
    </p>
  );
}
