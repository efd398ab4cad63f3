import type { Refusal } from "../../engine/refusal";
import { Place } from "../model/formula-field";

interface FieldProps {
  id: string;
  value: string;
  placeholder?: string;
  refusal?: Refusal | null;
  onInput: (text: string) => void;
}

/** A line of the formula language's arithmetic. Its `ExpressionHelp` goes below it. */
export function ExpressionField({ id, value, placeholder, refusal, onInput }: FieldProps) {
  return (
    <input
      id={id}
      class="expression"
      value={value}
      placeholder={placeholder}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      aria-invalid={refusal ? true : undefined}
      aria-describedby={`${id}-help`}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}

/** Where the expression is at fault, and examples to start from. */
export function ExpressionHelp(props: FieldProps & { examples: string[] }) {
  const { id, value, refusal, examples, onInput } = props;
  const use = (text: string) => (
    <button type="button" class="suggestion" onClick={() => onInput(text)}>
      <code>{text}</code>
    </button>
  );
  return (
    <div id={`${id}-help`} class="expression-help">
      {refusal && (
        <div class="message problem" role="alert">
          {refusal.span && value && <Place formula={value} span={refusal.span} />}
          {refusal.message} {refusal.suggestion && use(refusal.suggestion)}
        </div>
      )}
      {examples.length > 0 && <p class="chips hint">For example {examples.map(use)}</p>}
    </div>
  );
}
