import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";

/** In milliseconds: of announcements closer together than this, only the last is read out. */
const pause = 400;

/** The explorer's one live region. */
export function Announcer() {
  const { value: latest } = useStore().announcement;
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    // Emptied first, so that the same words twice running are still a change.
    setSpoken("");
    const timer = setTimeout(() => setSpoken(latest.text), pause);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      {spoken}
    </p>
  );
}
