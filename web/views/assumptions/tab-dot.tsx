import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { needsALook, verdictsOf } from "./verdicts";

/** On large data the verdicts would hold up the next change, so they wait for a lull of this many ms. */
const pauseOnLargeData = 2000;
const manyCells = 30_000;

/** Shows that some check needs a look. It asks last, so that it never delays the open view. */
export function AssumptionsDot() {
  const store = useStore();
  const { time, rowOrder, cluster, view } = store.document.value;
  const request = store.restingRequests.model.value;
  const [due, setDue] = useState<typeof request>();
  const { rowCount = 0, columns = [] } = store.overview.value.value ?? {};
  const isLarge = rowCount * columns.length > manyCells;
  const pause = isLarge && view !== "assumptions" ? pauseOnLargeData : 0;
  useEffect(() => {
    if (due === request) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = store.answers.awaited.subscribe((count) => {
      clearTimeout(timer);
      if (count === 0) timer = setTimeout(() => setDue(request), pause);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store, request, due, pause]);
  const answer = useAnswer(
    due === request ? request : undefined,
    (ask) => verdictsOf(ask, request, { time, rowOrder, cluster }, { remedies: false }),
    [time, rowOrder, cluster],
  );
  // On small data the next answer comes at once, and hiding the last would only flicker.
  if (answer.error || (isLarge && answer.request !== request)) return null;
  if (!store.shows("verdicts") || !answer.value?.some((one) => needsALook(one) && !one.allowedFor))
    return null;
  return <span class="tab-dot" role="img" aria-label="something needs a look" />;
}
