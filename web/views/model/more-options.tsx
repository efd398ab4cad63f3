import { useSignal } from "@preact/signals";
import { unitOf } from "../../document/document";
import { isPredictor } from "../../document/model-edits";
import { Choose, onDemand } from "../controls";
import { IfAllowed } from "../embed/limits";
import { PresentButton } from "../presenting/present-button";
import { useStore } from "../store";
import { DigitsField } from "./digits-field";
import { LevelField } from "./level-field";
import type { Picking } from "./picking";

const MethodOptions = onDemand(
  async () => (await import("../methods/method-options")).MethodOptions,
);

const codings = [
  ["treatment", "Reference level"],
  ["sum", "Sum to zero"],
] as const;
const mostUnits = 20;

export function MoreOptions({ outline, columns, onChange }: Picking) {
  const store = useStore();
  const document = store.document.value;
  const opened = useSignal(false);
  const isPlain = Object.keys(document.fitting).length === 0;
  const measured = columns.filter(
    (column) =>
      store.allows("cells") &&
      column.kind === "number" &&
      (outline.response.columns.includes(column.name) || isPredictor(outline, column)),
  );
  function setUnit(column: string, unit: string) {
    const others = document.units.filter((entry) => entry.column !== column);
    store.change({ units: unit ? [...others, { column, unit }] : others }, `unit ${column}`);
  }
  return (
    <details
      class="more-options"
      open={opened.value || !isPlain}
      onToggle={(event) => (opened.value = event.currentTarget.open)}
    >
      <summary>More options</summary>
      {(opened.value || !isPlain) && <MethodOptions {...{ outline, columns, onChange }} />}
      <label class="check">
        <input
          type="checkbox"
          checked={outline.intercept}
          disabled={!outline.response.text || Boolean(outline.curve)}
          onChange={() => onChange({ ...outline, intercept: !outline.intercept })}
        />
        Fit an intercept
      </label>
      <LevelField as="confidence" />
      <Choose
        label="Categories"
        value={document.contrasts}
        choices={codings}
        onChange={(contrasts) => store.change({ contrasts })}
      />
      <IfAllowed to="display">
        <DigitsField />
      </IfAllowed>
      {measured.length > 0 && <p class="hint">Units, for the axes and sentences</p>}
      {measured.slice(0, mostUnits).map(({ name }) => (
        <label class="field" key={name}>
          <span title={name}>
            <span class="unseen">Unit of </span>
            {name}
          </span>
          <input
            type="text"
            maxLength={30}
            value={unitOf(document, name) ?? ""}
            onInput={(event) => setUnit(name, event.currentTarget.value)}
          />
        </label>
      ))}
      <PresentButton class="link">Present: titles, axes, projector…</PresentButton>
    </details>
  );
}
