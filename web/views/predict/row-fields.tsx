// A field and a slider for each predictor of the one new row.

import {
  isSlid,
  type PredictorInput,
  positionOf,
  stepOf,
  textAt,
  typedText,
} from "../../document/new-rows";
import { formatInterval } from "../../text/numbers";
import { axisTitle } from "../fit/model-plots";
import { Slider } from "../slider";
import { useStore } from "../store";
import { usePredicting } from "./basics";

/** A quarter of the range further each way, but not down to 0 from above it. */
export function reachOf(input: PredictorInput): [number, number] {
  const { min, max, isDate } = input;
  const step = stepOf(input);
  const margin = (max - min || 100 * step) / 4;
  const low = min >= 0 && !isDate ? Math.max(min - margin, min / 2) : min - margin;
  const round = (steps: number) => Number((steps * step).toPrecision(15));
  return [round(Math.ceil(low / step)), round(Math.ceil((max + margin) / step))];
}

export const rangeText = (input: PredictorInput, digits: number): string =>
  input.isDate
    ? `${textAt(input, input.min)} to ${textAt(input, input.max)}`
    : formatInterval(input.min, input.max, digits);

function RowField({ input }: { input: PredictorInput }) {
  const document = useStore().document.value;
  const [predicting, change] = usePredicting();
  const text = typedText(input, predicting);
  const column = input.name;
  const set = (typed: string) =>
    change({
      values: [
        ...predicting.values.filter((other) => other.column !== column),
        { column, text: typed },
      ],
    });
  const title = <span>{axisTitle(column, document)}</span>;
  if (!isSlid(input)) {
    return (
      <div class="row-field">
        <label>
          {title}
          <select value={text} onChange={(event) => set(event.currentTarget.value)}>
            {input.levels.map((level) => (
              <option value={level}>{level}</option>
            ))}
          </select>
        </label>
      </div>
    );
  }
  const [low, high] = reachOf(input);
  return (
    <div class="row-field">
      <label>
        {title}
        <input
          {...(input.isDate ? { type: "text" } : { type: "number", step: "any" })}
          value={text}
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
      <Slider
        label={`Slide ${column}`}
        text={text}
        min={low}
        max={high}
        step={stepOf(input)}
        value={positionOf(input, text)}
        marked={[input.min, input.max]}
        onChange={(position) => set(textAt(input, position))}
      />
      <span class="hint">Fitted from {rangeText(input, document.digits)}</span>
    </div>
  );
}

export function RowFields({ inputs }: { inputs: readonly PredictorInput[] }) {
  return (
    <fieldset class="row-fields no-report" aria-label="The new row">
      {inputs.map((input) => (
        <RowField key={input.name} input={input} />
      ))}
    </fieldset>
  );
}
