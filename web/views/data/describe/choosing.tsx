// Which numeric columns a pane is about.

import type { ColumnOverview } from "../../../document/first-model";
import { columnsIn } from "../../../document/model-edits";
import type { Request } from "../../../engine/request";
import { Chip } from "../../controls";
import type { Overview } from "../../overview";
import { useStore } from "../../store";
import { useAnswer } from "../../use-answer";
import { useSettings } from "../../use-settings";

export interface PaneProps {
  overview: Overview;
  /** What `overview` was computed from. */
  request: Request;
}

/** The choices made in the panes, and a way to change some. */
export const useDescribing = () => useSettings("describing", "show");

/** With more columns than this, the others are in a list. */
const mostChips = 16;

/** The numeric columns that have values, those of the model first and an index last. */
export function useNumericColumns({ overview, request }: PaneProps): ColumnOverview[] | undefined {
  const { formula } = useStore().document.value;
  const { value: outline, error } = useAnswer(request, (ask) => ask.table.outline(formula), [
    formula,
  ]);
  if (!outline && !error) return undefined;
  const inModel = outline ? columnsIn(outline) : [];
  const rank = ({ name, countsRows }: ColumnOverview) =>
    inModel.indexOf(name) + 1 || inModel.length + (countsRows ? 2 : 1);
  return overview.columns
    .filter(({ kind, distinct }) => (kind === "number" || kind === "date") && distinct > 0)
    .sort((a, b) => rank(a) - rank(b));
}

/** Up to `most` of the user's choice, or else the first `atFirst`, with the control that chooses. */
export function useChosenColumns(props: PaneProps, atFirst: number, most: number) {
  const [{ columns: chosen }, describe] = useDescribing();
  const columns = useNumericColumns(props);
  const all = columns?.map(({ name }) => name) ?? [];
  const names =
    chosen?.filter((name) => all.includes(name)).slice(0, most) ?? all.slice(0, atFirst);
  const chooser = columns && (
    <ColumnChooser
      label="Columns"
      {...{ columns, names, most }}
      onChange={(next) => describe({ columns: next })}
    />
  );
  return { columns, names, chooser };
}

interface ChooserProps {
  label: string;
  columns: readonly ColumnOverview[];
  names: string[];
  most: number;
  onChange: (names: string[]) => void;
}

/** Choosing one more than `most` lets go of the last. */
export function ColumnChooser({ label, columns, names, most, onChange }: ChooserProps) {
  const all = columns.map(({ name }) => name);
  const others = all.filter((name) => !names.includes(name));
  const add = (name: string) => onChange([...names.slice(0, most - 1), name]);
  return (
    <fieldset class="chips column-chooser">
      <legend class="hint">{label}</legend>
      {(all.length > mostChips ? names : all).map((name) => (
        <Chip
          key={name}
          on={names.includes(name)}
          onChange={(on) => (on ? add(name) : onChange(names.filter((other) => other !== name)))}
        >
          {name}
        </Chip>
      ))}
      {all.length > mostChips && (
        <select
          class="chip"
          aria-label={`${label}: add one`}
          value=""
          onChange={({ currentTarget }) => add(currentTarget.value)}
        >
          <option value="">Add…</option>
          {others.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}

export const TooFewNumbers = ({ subject }: { subject: string }) => (
  <p class="empty">
    {subject} two columns of numbers. If a column of numbers was read as text, change its kind in
    the Table: press the column’s name.
  </p>
);
