import { useState } from "preact/hooks";
import { asRefusal, type Refusal } from "../../engine/refusal";

/** For a form whose change may be refused. `attempt` gives whether it was made. */
export function useAttempt() {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const attempt = (change: Promise<unknown>) =>
    change
      .then(() => null, asRefusal)
      .then((outcome) => {
        setRefusal(outcome);
        return outcome === null;
      });
  return { refusal, attempt, clear: () => setRefusal(null) };
}
