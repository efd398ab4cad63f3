import { minIndex } from "d3-array";
import { changedFitting, type Fitting } from "../../document/fitting";
import { formatNumber } from "../../text/numbers";
import { useStore } from "../store";
import { useSliding } from "../use-sliding";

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
  const withValue = (next: number) => ({
    fitting: changedFitting(store.document.peek().fitting, changesFor(next)),
  });
  return (
    <div class="option-slider">
      <label>
        <span>{label}</span>
        <input
          type="number"
          step="any"
          value={value}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            Number.isFinite(valueAsNumber) && store.change(withValue(valueAsNumber))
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
          {...useSliding(label)}
          onInput={({ currentTarget }) =>
            store.preview(withValue(stops[currentTarget.valueAsNumber] ?? value))
          }
        />
        {ends && <span class="hint">{ends[1]}</span>}
      </div>
    </div>
  );
}
