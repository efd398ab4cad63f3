import { Chip } from "../controls";
import { useStore } from "../store";

/** The chip that is pressed goes with its picture, and hands the focus to its twin. */
let wasPressed = false;

function takeFocus(holder: HTMLElement | null) {
  if (!holder || !wasPressed) return;
  wasPressed = false;
  holder.querySelector("button")?.focus({ preventScroll: true });
}

export function GuessChip() {
  const store = useStore();
  const { guessing } = store.parts;
  if (!store.allows("display")) return null;
  return (
    <span ref={takeFocus}>
      <Chip
        on={guessing.open}
        onChange={(open) => {
          wasPressed = true;
          store.show({ guessing: { ...guessing, open }, movingPoints: false });
        }}
      >
        Try your own
      </Chip>
    </span>
  );
}
