import { useStore } from "../store";

/** Each of these would give the best fit away. */
const telling = ["fit", "numbers", "sentences"] as const;

/** Whether the least sum, and the coefficients that reach it, may be shown. */
export function useShowsBest(): boolean {
  const store = useStore();
  return store.shows("fit") && store.shows("numbers");
}

/** Covers or uncovers the best fit in all its forms, as far as the document lets the reader. */
export function RevealBest() {
  const store = useStore();
  const { presenting } = store.document.value;
  const { hidden } = presenting;
  const showsBest = useShowsBest();
  const isCoverable = telling.every((part) => hidden[part]);
  if (hidden.fit === "forGood" || hidden.numbers === "forGood") return null;
  if (showsBest && !isCoverable && (presenting.handedOut || !store.allows("display"))) return null;

  function toggle() {
    const revealed = new Set(store.revealed.value);
    for (const part of telling) showsBest ? revealed.delete(part) : revealed.add(part);
    store.revealed.value = revealed;
    if (!showsBest || isCoverable) return;
    const covered = Object.fromEntries(
      telling.map((part) => [part, hidden[part] ?? "untilRevealed"]),
    );
    store.change({ presenting: { ...presenting, hidden: { ...hidden, ...covered } } });
  }
  return (
    <button type="button" class={showsBest ? undefined : "primary"} onClick={toggle}>
      {showsBest ? "Hide" : "Reveal"} the best fit
    </button>
  );
}
