import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { needsALook, verdictsOf } from "./verdicts";

/** On large data the verdicts would hold up the next change, so they wait for a lull of this many ms. */
const pauseOnLargeData = 2000;
const manyCells = 200_000;

/** Shows that some check needs a look. It asks last, so that it never delays the open view. */
export function AssumptionsDot() {
  const store = useStore();
  const { time, rowOrder } = store.document.value;
  const request = store.requests.model.value;
  const [due, setDue] = useState<typeof request>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = store.awaited.subscribe((count) => {
      clearTimeout(timer);
      const { rowCount = 0, columns = [] } = store.overview.peek().value ?? {};
      const pause = rowCount * columns.length > manyCells ? pauseOnLargeData : 0;
      if (count === 0) timer = setTimeout(() => setDue(request), pause);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store, request]);
  const { value, error } = useAnswer(
    due === request ? request : undefined,
    (ask) => verdictsOf(ask, request, { time, rowOrder }),
    [time, rowOrder],
  );
  if (error || !value?.some(needsALook)) return null;
  return <span class="tab-dot" role="img" aria-label="something needs a look" />;
}
