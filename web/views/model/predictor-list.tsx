import { useSignal } from "@preact/signals";
import { exampleOf } from "../../document/document";
import type { ColumnOverview } from "../../document/first-model";
import { takesSmooths } from "../../document/fitting";
import {
  type Form,
  formOf,
  hasSquare,
  isPredictor,
  mainVariable,
  partnersOf,
  withForm,
  withInteraction,
  withPredictor,
  withSquare,
} from "../../document/model-edits";
import { Sparkline } from "../../plots/sparkline";
import { counted } from "../../text/numbers";
import { Chip } from "../controls";
import { useStore } from "../store";
import type { Picking } from "./picking";

const searchFrom = 16;
const mostListed = 100;

interface OneProps extends Picking {
  column: ColumnOverview;
  /** The other predictors in the model. */
  partners: readonly ColumnOverview[];
}

function Interactions({ outline, onChange, column, partners }: OneProps) {
  const linked = partnersOf(outline, column);
  const free = partners.filter(({ name }) => !linked.has(name));
  // With many predictors, filling every list would make the square of their number.
  const wanted = useSignal(false);
  const want = () => (wanted.value = true);
  return (
    <>
      {partners
        .filter(({ name }) => linked.has(name))
        .map((partner) => (
          <Chip
            on
            label={`interaction of ${column.name} with ${partner.name}`}
            onChange={() => onChange(withInteraction(outline, column, partner, false))}
          >
            × {partner.name}
          </Chip>
        ))}
      {free.length > 0 && (
        <select
          class="chip"
          aria-label={`Add an interaction of ${column.name} with`}
          title="Add an interaction"
          value=""
          onFocus={want}
          onPointerEnter={want}
          onChange={({ currentTarget }) => {
            const partner = free[currentTarget.selectedIndex - 1];
            currentTarget.value = "";
            if (partner) onChange(withInteraction(outline, column, partner, true));
          }}
        >
          <option value="">interact…</option>
          {(wanted.value || free.length < searchFrom ? free : []).map(({ name }) => (
            <option>{name}</option>
          ))}
        </select>
      )}
    </>
  );
}

function Forms({ outline, onChange, column }: OneProps) {
  const canSmooth = takesSmooths(useStore().document.value.fitting);
  const form = formOf(outline, column);
  if (!form) return <code>{mainVariable(outline, column).text}</code>;
  if (column.kind === "category") return null;
  const switchTo = (other: Form) => (on: boolean) =>
    onChange(withForm(outline, column, on ? other : "plain"));
  return (
    <>
      {canSmooth && (
        <Chip
          on={form === "smooth"}
          label={`smooth of ${column.name}`}
          onChange={switchTo("smooth")}
        >
          smooth
        </Chip>
      )}
      {column.kind === "number" && (
        <Chip on={form === "log"} label={`log of ${column.name}`} onChange={switchTo("log")}>
          log
        </Chip>
      )}
      {form !== "category" && form !== "smooth" && (
        <Chip
          on={hasSquare(outline, column)}
          label={`square of ${column.name}`}
          onChange={(on) => onChange(withSquare(outline, column, on))}
        >
          square
        </Chip>
      )}
      <Chip
        on={form === "category"}
        label={`treat ${column.name} as a category`}
        onChange={switchTo("category")}
      >
        category
      </Chip>
    </>
  );
}

export function PredictorList(props: Picking) {
  const { outline, columns, onChange } = props;
  const meanings = new Map(Object.entries(exampleOf(useStore().document.value)?.columns ?? {}));
  const search = useSignal("");
  const chosen = columns.filter((column) => isPredictor(outline, column));
  const offered = columns.filter(
    (column) =>
      chosen.includes(column) ||
      (column.kind !== "label" && !outline.response.columns.includes(column.name)),
  );
  const searches = offered.length >= searchFrom;
  const found = offered.filter(
    ({ name }) => !searches || name.toLowerCase().includes(search.value.toLowerCase()),
  );

  return (
    <fieldset class="predictors">
      <legend>Predictors</legend>
      {searches && (
        <input
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={search}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      <ul class="scrolls">
        {found.slice(0, mostListed).map((column) => {
          const included = chosen.includes(column);
          const one = { ...props, column, partners: chosen.filter((other) => other !== column) };
          const meaning = meanings.get(column.name)?.[0];
          return (
            <li key={column.name}>
              <label title={meaning ?? column.name}>
                <input
                  type="checkbox"
                  checked={included}
                  onChange={() => onChange(withPredictor(outline, column, !included))}
                />
                <span class="name">{column.name}</span>
                <Sparkline
                  counts={column.histogram.counts}
                  gapped={column.kind === "category" || column.distinct <= 3}
                />
              </label>
              {included && (
                <div class="chips">
                  <Forms {...one} />
                  <Interactions {...one} />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {found.length > mostListed && (
        <p class="hint">Search to see the {counted(found.length - mostListed, "other column")}.</p>
      )}
    </fieldset>
  );
}
