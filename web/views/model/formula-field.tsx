import type { ComponentChildren } from "preact";
import type { Refusal } from "../../engine/refusal";
import { useStore } from "../store";
import { Suggestion } from "../suggestion";

/** The characters kept on each side of a fault in a long formula. */
const context = 40;

export function Place({ formula, span }: { formula: string; span: NonNullable<Refusal["span"]> }) {
  const { start, end } = span;
  return (
    <code class="place">
      {start > context && "…"}
      {formula.slice(Math.max(0, start - context), start)}
      <mark>{formula.slice(start, end) || "\u00a0"}</mark>
      {formula.slice(end, end + context)}
      {formula.length > end + context && "…"}
    </code>
  );
}

export function FormulaField(props: { refusal?: Refusal; children: ComponentChildren }) {
  const store = useStore();
  const { formula } = store.document.value;
  const { refusal } = props;
  return (
    <div class="formula-field">
      <label for="formula">Formula</label>
      <div class="formula-row">
        {/* The hidden copy gives the box its height, so that a long formula is seen whole. */}
        <div class="growing" data-copy={formula}>
          <textarea
            id="formula"
            rows={1}
            value={formula}
            placeholder="y ~ x"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            autocorrect="off"
            aria-invalid={refusal?.span ? true : undefined}
            aria-describedby="formula-message"
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            onInput={(event) => store.change({ formula: event.currentTarget.value }, "formula")}
          />
        </div>
        {props.children}
      </div>
      <div id="formula-message" aria-live="polite">
        {refusal && (
          <div class="message problem">
            {refusal.span && formula && <Place formula={formula} span={refusal.span} />}
            {refusal.message} <Suggestion message={refusal} />
          </div>
        )}
      </div>
    </div>
  );
}
