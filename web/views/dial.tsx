import { formatNumber } from "../text/numbers";
import { Slider, type SliderProps } from "./slider";

/** A slider under its name and its value. */
export function Dial(props: SliderProps) {
  const text = props.text ?? formatNumber(props.value, 4);
  return (
    <div class="dial">
      <span aria-hidden="true">{props.label}</span>
      <b aria-hidden="true">{text}</b>
      <Slider {...props} text={text} />
    </div>
  );
}
