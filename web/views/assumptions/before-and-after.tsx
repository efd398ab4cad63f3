// What the remedy that was just taken has changed.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { requestOf, type Settings } from "../../document/document";
import { standsAs } from "../../document/remedying";
import type { Ask } from "../../engine/client";
import type { Request } from "../../engine/request";
import { fittingName } from "../../text/errors";
import { formatApart, formatNumber, formatShare, listed } from "../../text/numbers";
import { Label } from "../access/label";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { useTermText } from "../term-name";
import { useAnswer } from "../use-answer";
import { EvidenceFigure, evidenceOf } from "./evidence";
import { NumberTable } from "./number-table";
import { Verdict } from "./reading";
import { type Check, type TimeOrder, verdictsOf } from "./verdicts";
import { nameOf, subjectOf, verdictText } from "./wording";

type Tried = NonNullable<Settings["tried"]>;
type Side = Awaited<ReturnType<typeof sideOf>>;

const mostTerms = 8;

/** `against` keeps both plots on one horizontal axis. */
async function sideOf(
  ask: Ask,
  request: Request,
  check: Check,
  order: TimeOrder,
  against?: string | null,
) {
  const verdicts = await verdictsOf(ask, request, order);
  const shown = await Promise.all(
    verdicts
      .filter((assumption) => assumption.check === check)
      .map(async (assumption) => ({
        assumption,
        evidence: await evidenceOf(ask, assumption, against),
      })),
  );
  const [coefficients, summary, { response }] = await Promise.all([
    ask.model.coefficients(),
    ask.model.summary(),
    ask.model.structure(),
  ]);
  return {
    ...shown[0],
    verdicts,
    coefficients,
    summary,
    response: response.text,
  };
}

function Estimates({ sides }: { sides: Side[] }) {
  const { digits } = useStore().document.value;
  const termText = useTermText();
  const terms = [
    ...new Set(sides.flatMap(({ coefficients }) => coefficients.map(({ term }) => term))),
  ];
  const line = (name: string, cell: (side: Side) => string) => (
    <tr>
      <th scope="row">
        <Label text={name} />
      </th>
      {sides.map((side) => (
        <td>{cell(side)}</td>
      ))}
    </tr>
  );
  const estimateOf = (term: string) => (side: Side) => {
    const found = side.coefficients.find((coefficient) => coefficient.term === term);
    if (!found) return "";
    if (found.estimate === null) return "no estimate";
    return `${formatApart(found.estimate, found.stdError, digits - 1)} (${formatNumber(found.stdError, 2)})`;
  };
  return (
    <NumberTable label="Estimates" headings={["Estimate (SE)", "Before", "After"]}>
      <tbody>
        {terms.slice(0, mostTerms).map((term) => line(termText(term), estimateOf(term)))}
        {terms.length > mostTerms && line(`${terms.length - mostTerms} more`, () => "…")}
      </tbody>
      <tbody>
        {sides[0]?.summary.deviance != null ? (
          line("deviance", ({ summary }) => formatNumber(summary.deviance, digits))
        ) : (
          <>
            {line("s", ({ summary }) => formatNumber(summary.sigma, digits - 1))}
            {line("R²", ({ summary }) => formatShare(summary.rSquared, digits - 1))}
          </>
        )}
      </tbody>
    </NumberTable>
  );
}

function noteOn(tried: Tried, before: Side, after: Side): string {
  const changed = after.verdicts.filter(
    (now) =>
      now.check !== tried.check &&
      before.verdicts.some(
        (was) => was.check === now.check && verdictText(was) !== verdictText(now),
      ),
  );
  const changes = [...new Set(changed.map(verdictText))].map((text) => {
    const names = changed
      .filter((now) => verdictText(now) === text)
      .map((now) => nameOf(subjectOf(now)));
    return `Now also “${text.toLowerCase()}” for ${listed(names)}.`;
  });
  const added = tried.after.computed?.at(-1);
  return [
    changes.join(" ") || "No other verdict changed.",
    before.response !== after.response &&
      "The response is on a new scale, so the estimates, s and R² cannot be compared.",
    after.assumption?.allowedFor &&
      "The estimates and residuals are the same. Only the standard errors, tests and confidence intervals have changed.",
    added &&
      `The new column is ${added.name} = ${added.expression}. It was estimated from the residuals, which the standard errors do not allow for.`,
    tried.after.excluded.length > tried.before.excluded.length &&
      "This checks sensitivity. A row that does not fit is not thereby wrong: report both fits.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What differs between the two sides. */
function captionOf({ before, after }: Tried, side: Tried["before"], n: number): string {
  if (side.fitting) return fittingName(side.fitting);
  return before.formula === after.formula ? `n = ${n}` : side.formula;
}

function Comparison({ tried, request }: { tried: Tried; request: Request }) {
  const store = useStore();
  const { time, rowOrder, cluster } = store.document.value;
  const earlier = useMemo(() => {
    return requestOf({ ...store.document.peek(), ...tried.before });
  }, [request, tried]);
  const order = { time, rowOrder, cluster };
  const inputs = [time, rowOrder, cluster];
  const before = useAnswer(
    earlier,
    (ask) => sideOf(ask, earlier, tried.check, order),
    inputs,
  ).value;
  const against = before?.assumption?.column;
  const after = useAnswer(
    before && request,
    (ask) => sideOf(ask, request, tried.check, order, against),
    [...inputs, against],
  ).value;
  // The button that was pressed has gone, and may have been far down the page.
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.focus(), [after === undefined]);
  if (!before || !after) return null;

  return (
    <section ref={section} tabIndex={-1} class="before-and-after" aria-label="Before and after">
      <div class="comparison-top">
        <h2>{tried.label}</h2>
        <div class="buttons">
          <button type="button" onClick={() => store.change({ ...tried.before, tried: undefined })}>
            Take it back
          </button>
          <button type="button" class="primary" onClick={() => store.show({ tried: undefined })}>
            Keep it
          </button>
        </div>
      </div>
      {[before, after].map(({ assumption, evidence, summary }, i) => (
        <figure>
          <figcaption>
            <b>{i === 0 ? "Before" : "After"}</b>
            {assumption && <Verdict assumption={assumption} />}
            <code>{captionOf(tried, i === 0 ? tried.before : tried.after, summary.n)}</code>
          </figcaption>
          <div class="card-plot">{evidence && <EvidenceFigure evidence={evidence} compact />}</div>
        </figure>
      ))}
      <Estimates sides={[before, after]} />
      <Hideable part="verdicts">
        <p class="hint">{noteOn(tried, before, after)}</p>
      </Hideable>
    </section>
  );
}

/** Shown for as long as the model is the one that the remedy made. */
export function BeforeAndAfter({ request }: { request: Request }) {
  const store = useStore();
  const { tried } = store.document.value;
  const isCurrent =
    tried && request === store.requests.model.value && standsAs(store.document.value, tried.after);
  return isCurrent ? <Comparison key={tried} tried={tried} request={request} /> : null;
}
