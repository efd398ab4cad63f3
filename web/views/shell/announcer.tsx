import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";

/** In milliseconds: of announcements closer together than this, only the last is read out. */
const pause = 400;

/** The explorer's one live region. */
export function Announcer() {
  const { value: latest } = useStore().announcement;
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    // With a space, the same words twice running are still a change.
    const say = (last: string) => (last === latest.text ? `${last}\u00a0` : latest.text);
    const timer = setTimeout(() => latest.text && setSpoken(say), pause);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      {spoken}
    </p>
  );
}
