import { useSliding } from "./use-sliding";

export interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value as it is spoken, if not as a plain number. */
  text?: string;
  /** A stretch of the track that is drawn thick, such as the range that was fitted. */
  marked?: readonly [number, number];
  /** What it changes with `store.preview` becomes one step of undo when the slider is let go. */
  onChange: (value: number) => void;
}

/** Every slider's track and thumb. `Dial` adds a name and a value that can be seen. */
export function Slider({ label, text, marked, onChange, ...range }: SliderProps) {
  const share = (value: number) => `${(100 * (value - range.min)) / (range.max - range.min)}%`;
  return (
    <input
      type="range"
      class="slider"
      {...range}
      aria-label={label}
      aria-valuetext={text}
      style={marked && { "--from": share(marked[0]), "--to": share(marked[1]) }}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      {...useSliding(label)}
    />
  );
}
