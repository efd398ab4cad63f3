import { useEffect, useState } from "preact/hooks";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { needsALook, verdictsOf } from "./verdicts";

/** Shows that some check needs a look. It asks last, so that it never delays the open view. */
export function AssumptionsDot() {
  const store = useStore();
  const { time, rowOrder } = store.document.value;
  const request = store.requests.model.value;
  const [due, setDue] = useState<typeof request>();
  useEffect(
    () => store.awaited.subscribe((count) => count === 0 && setDue(request)),
    [store, request],
  );
  const { value, error } = useAnswer(
    due === request ? request : undefined,
    (ask) => verdictsOf(ask, request, { time, rowOrder }),
    [time, rowOrder],
  );
  if (error || !value?.some(needsALook)) return null;
  return <span class="tab-dot" role="img" aria-label="something needs a look" />;
}
