import type { Settings } from "../document/document";
import { useStore } from "./store";

type Group = "describing" | "predicting" | "presenting" | "simulating";

/**
 * One group of the document's settings, and a way to alter some of them: as a step of undo, which
 * those that name one `field` share, or as a way of looking, which undo passes over.
 */
export function useSettings<Key extends Group>(
  key: Key,
  how: "change" | "show",
): [Settings[Key], (changes: Partial<Settings[Key]>, field?: string) => void] {
  const store = useStore();
  return [
    store.document.value[key],
    (changes, field) => store[how]({ [key]: { ...store.document.peek()[key], ...changes } }, field),
  ];
}
