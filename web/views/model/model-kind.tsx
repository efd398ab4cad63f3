// Names the kind of model, and proposes the method that suits its variables.
import { useEffect, useRef } from "preact/hooks";
import { type ExplorerDocument, exampleOf } from "../../document/document";
import { takesCurve } from "../../document/fitting";
import { methodWords } from "../../text/methods";
import { listingsOf, withMethod } from "../methods/listings";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

export function ModelKind() {
  const store = useStore();
  const { source, formula, fitting } = store.document.value;
  const answer = useAnswer(
    store.restingRequests.table.value,
    async (ask) => {
      const [listings, proposal] = await Promise.all([
        listingsOf(ask),
        ask.table.proposal(formula),
      ]);
      return { formula, listings, ...proposal };
    },
    [formula],
  );
  const proposal = answer.error ? undefined : answer.value;
  const current = fitting.method ?? "ols";
  const isUnsuited = proposal?.unsuited.includes(current);

  // A new formula that the method cannot take brings its own. A method that the user has just
  // chosen for the old formula stays, with the reason that it fails, and so does one that a link names.
  const judged = useRef<Pick<ExplorerDocument, "source" | "formula">>();
  /** What was set aside, which comes back with a formula that suits it: one may be half typed. */
  const displaced = useRef<Pick<ExplorerDocument, "source" | "fitting">>();
  useEffect(() => {
    if (proposal?.formula !== formula || answer.pending) return;
    const isJustOpened = judged.current?.source !== source;
    if (!isJustOpened && judged.current?.formula === formula) return;
    judged.current = { source, formula };
    // A link that gives an example another formula and no method has the example's.
    const usual = exampleOf(store.document.peek())?.models[0]?.[2]?.method;
    if (!isUnsuited || (isJustOpened && fitting.method && fitting.method !== usual)) return;
    const earlier = displaced.current;
    const returns =
      earlier?.source === source && !proposal.unsuited.includes(earlier.fitting.method ?? "ols");
    // Names that are not columns may be slips, and not parameters, so a curve is only proposed.
    if (!returns && takesCurve(proposal)) return;
    displaced.current = returns ? undefined : { source, fitting };
    store.show({
      fitting: returns ? earlier.fitting : withMethod(fitting, proposal.method, proposal.listings),
    });
  }, [proposal, formula]);

  if (!proposal) return null;
  const { method, kind, reason, listings } = proposal;
  if (method === current) {
    return (
      <details class="model-kind">
        <summary>{kind}</summary>
        <p class="hint">{reason}</p>
      </details>
    );
  }
  if (fitting.method && !isUnsuited)
    return <p class="model-kind">{methodWords[current].name} regression</p>;
  return (
    <p class="model-kind hint">
      {reason}{" "}
      <button
        type="button"
        class="link"
        onClick={() => store.change({ fitting: withMethod(fitting, method, listings) })}
      >
        Use {kind}
      </button>
    </p>
  );
}
