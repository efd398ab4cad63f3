import { minIndex } from "d3-array";
import { useRef } from "preact/hooks";
import { changedFitting, type Fitting } from "../../document/fitting";
import { formatNumber } from "../../text/numbers";
import { useStore } from "../store";

interface OptionSliderProps {
  label: string;
  /** The values that the slider stops at, in rising order. Any other can be typed. */
  stops: readonly number[];
  value: number;
  changesFor: (value: number) => Fitting;
  /** What its two ends mean. */
  ends?: readonly [string, string];
}

/** A slider and a box for one number among a method's options. A whole drag is one step of undo. */
export function OptionSlider({ label, stops, value, changesFor, ends }: OptionSliderProps) {
  const store = useStore();
  const isPressed = useRef(false);
  function set(next: number, field = "") {
    const fitting = changedFitting(store.document.peek().fitting, changesFor(next));
    if (isPressed.current) store.preview({ fitting });
    else store.change({ fitting }, field);
  }
  function release() {
    isPressed.current = false;
    store.commit();
  }
  return (
    <div class="option-slider">
      <label>
        <span>{label}</span>
        <input
          type="number"
          step="any"
          value={value}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            Number.isFinite(valueAsNumber) && set(valueAsNumber)
          }
        />
      </label>
      <div class="track">
        {ends && <span class="hint">{ends[0]}</span>}
        <input
          type="range"
          aria-label={`Slide ${label}`}
          aria-valuetext={formatNumber(value, 6)}
          min={0}
          max={stops.length - 1}
          value={minIndex(stops, (stop) => Math.abs(stop - value))}
          onPointerDown={() => (isPressed.current = true)}
          onPointerUp={release}
          onPointerCancel={release}
          onKeyDown={release}
          onChange={release}
          onInput={({ currentTarget }) => set(stops[currentTarget.valueAsNumber] ?? value, label)}
        />
        {ends && <span class="hint">{ends[1]}</span>}
      </div>
    </div>
  );
}
