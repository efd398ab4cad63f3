import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../store";

/** A screen reader hears `text` whenever it changes, but not when it first comes. Empty text waits. */
export function useAnnounced(text: string, isToldOtherwise = false): void {
  const store = useStore();
  const last = useRef(text);
  useEffect(() => {
    if (!text) return;
    if (last.current && last.current !== text && !isToldOtherwise) store.announce(text);
    last.current = text;
  }, [text]);
}
