import { useEffect, useState } from "preact/hooks";

let queue = Promise.resolve();

/**
 * `value`, but a `heavy` one only when its turn comes, and until then the one before. Each turn is a
 * task of its own, so the page answers input between the drawing of one large plot and the next.
 */
export function useTurn<Value>(value: Value, heavy: boolean): Value | undefined {
  const [admitted, setAdmitted] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    if (!heavy) setAdmitted(value);
    else {
      queue = queue.then(async () => {
        if (!wanted) return;
        await new Promise((resolve) => setTimeout(resolve));
        if (wanted) setAdmitted(value);
      });
    }
    return () => {
      wanted = false;
    };
  }, [value, heavy]);
  return heavy ? admitted : value;
}
