import { minIndex } from "d3-array";
import { changedFitting, type Fitting } from "../../document/fitting";
import { formatNumber } from "../../text/numbers";
import { Slider } from "../slider";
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
        <Slider
          label={`Slide ${label}`}
          text={formatNumber(value, 6)}
          min={0}
          max={stops.length - 1}
          value={minIndex(stops, (stop) => Math.abs(stop - value))}
          onChange={(stop) => store.preview(withValue(stops[stop] ?? value))}
        />
        {ends && <span class="hint">{ends[1]}</span>}
      </div>
    </div>
  );
}
