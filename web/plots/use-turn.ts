import { useLayoutEffect, useState } from "preact/hooks";
import { pause } from "../engine/pause";

let queue: Promise<unknown> = Promise.resolve();

/**
 * `value`, but a `heavy` one only when its turn comes, and until then the one before. So the page
 * answers input between the drawing of one large plot and the next.
 */
export function useTurn<Value>(value: Value, heavy: boolean): Value | undefined {
  const [admitted, setAdmitted] = useState<Value>();
  useLayoutEffect(() => {
    let wanted = true;
    // Preact renders from a promise too, so the drawing precedes the pause.
    if (heavy) queue = queue.then(() => wanted && setAdmitted(value)).then(pause);
    else setAdmitted(undefined);
    return () => {
      wanted = false;
    };
  }, [value, heavy]);
  return heavy ? admitted : value;
}
