import { useStore } from "./store";

/**
 * The handlers of a range input whose moves are previewed. A drag is one step of undo, and so are
 * presses of the arrow keys in quick succession.
 */
export function useSliding(label: string) {
  const store = useStore();
  const release = () => store.commit();
  return {
    onChange: () => store.commit(label),
    // A drag that ends where it began is no change.
    onPointerUp: release,
    onPointerCancel: release,
    onBlur: release,
  };
}
