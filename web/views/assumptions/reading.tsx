// A verdict in words, and what can be done about it.

import { isInTimeOrder } from "../../document/fitting";
import { remedied } from "../../document/remedying";
import type { Assumption, Remedy } from "../../engine/diagnostics";
import { listed } from "../../text/numbers";
import { Choose } from "../controls";
import { Hideable } from "../presenting/hiding";
import { type Store, useStore } from "../store";
import { useAnswer } from "../use-answer";
import { type Check, timeColumnsOf } from "./verdicts";
import { nameOf, toneOf, verdictText } from "./wording";

const signs = { fine: "✓", unknown: "?", doubtful: "!", violated: "✕" };

export const VerdictSign = ({ assumption }: { assumption: Assumption }) => (
  <Hideable part="verdicts">
    <span class="verdict-sign" data-tone={toneOf(assumption)} aria-hidden="true">
      {signs[toneOf(assumption)]}
    </span>
  </Hideable>
);

export const Verdict = ({ assumption }: { assumption: Assumption }) => (
  <Hideable part="verdicts">
    <span class="verdict" data-tone={toneOf(assumption)}>
      <VerdictSign assumption={assumption} />
      {verdictText(assumption)}
    </span>
  </Hideable>
);

function apply(store: Store, check: Check, remedy: Remedy) {
  const { before, after } = remedied(store.document.peek(), remedy);
  store.change({ ...after, tried: { check, label: remedy.label, before, after } });
}

function hintOf({ kind, formula, column }: Remedy): string | undefined {
  if (kind === "leaveOut") return "A check of sensitivity, and no reason to discard data";
  if (kind === "standardErrors") return "The same estimates, with other tests and intervals";
  return column ? `${column.name} = ${column.expression}` : (formula ?? undefined);
}

export function Remedies({ assumption }: { assumption: Assumption }) {
  const store = useStore();
  const { check, remedies } = assumption;
  if (remedies.length === 0 || !store.shows("remedies")) return null;
  return (
    <div class="remedies">
      {remedies.map((remedy) => (
        <button
          type="button"
          disabled={!store.permits(remedied(store.document.value, remedy).after)}
          title={hintOf(remedy)}
          onClick={() => apply(store, check, remedy)}
        >
          {remedy.label}
        </button>
      ))}
    </div>
  );
}

function TimeOrderChoice({ assumption }: { assumption: Assumption }) {
  const store = useStore();
  const { value: columns = [] } = useAnswer("table", timeColumnsOf);
  const orders = [
    { label: "not known", time: undefined, rowOrder: false },
    { label: "the order of the rows", time: undefined, rowOrder: true },
    ...columns.map((time) => ({ label: time, time, rowOrder: undefined })),
  ];

  // Such a fit has its own order, which is chosen with its other options.
  if (isInTimeOrder(store.document.value.fitting)) return null;
  const isKnown = assumption.sign !== "noTimeOrder";
  return (
    <Choose
      label="Time order"
      value={isKnown ? Math.max(1, 2 + columns.indexOf(assumption.column ?? "")) : 0}
      choices={orders.map(({ label }, i) => [i, label])}
      onChange={(i) => store.change({ time: orders[i]?.time, rowOrder: orders[i]?.rowOrder })}
    />
  );
}

function ClusterChoice() {
  const store = useStore();
  const { cluster, fitting } = store.document.value;
  const columns = store.overview.value.value?.columns ?? [];
  const names = columns.filter(({ kind }) => kind !== "label").map(({ name }) => name);
  return (
    <Choose
      label="Clusters"
      value={names.find((name) => name === cluster) ?? fitting.cluster ?? ""}
      choices={[
        ...(fitting.cluster ? [] : [["", "none known"] as const]),
        ...names.map((name) => [name, name] as const),
      ]}
      onChange={(name) => store.change({ cluster: name || undefined })}
    />
  );
}

export function Reading({ assumption }: { assumption: Assumption }) {
  const { check, message, risks, cause } = assumption;
  return (
    <div class="verdict-reading">
      <Hideable part="verdicts">
        <p class="seen">{message}</p>
        {risks.length > 0 && (
          <p class="hint">
            At risk: <b>{listed(risks)}</b>.
            {cause && ` Probably a side effect: see ${nameOf(cause)}.`}
          </p>
        )}
      </Hideable>
      {check === "independence" && <TimeOrderChoice assumption={assumption} />}
      {check === "independence" && <ClusterChoice />}
      <Remedies assumption={assumption} />
    </div>
  );
}
