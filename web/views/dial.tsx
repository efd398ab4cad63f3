import { formatNumber } from "../text/numbers";
import { useSliding } from "./use-sliding";

export interface DialProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  /** The value as it is shown and spoken, if not as a plain number. */
  text?: string;
  /** What it changes with `store.preview` becomes one step of undo when the dial is let go. */
  onChange: (value: number) => void;
}

/** A labelled slider that shows its value. */
export function Dial({ label, text, onChange, ...range }: DialProps) {
  const shown = text ?? formatNumber(range.value, 4);
  return (
    <label class="dial">
      <span>{label}</span>
      <b aria-hidden="true">{shown}</b>
      <input
        type="range"
        {...range}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        {...useSliding(label)}
      />
    </label>
  );
}
