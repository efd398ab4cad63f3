// The parts that every step is laid out with.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { FigureProps } from "../plots/figure";
import { formatNumber } from "../text/numbers";
import { Phrase } from "../views/access/label";
import { useAnnounced } from "../views/access/use-announced";
import { LinkedFigure } from "../views/linking";

interface SceneProps {
  /** The setting, and what to do: two or three sentences. */
  intro: ComponentChildren;
  /** One or more `Frame`s, or whatever else is to be looked at. */
  picture: ComponentChildren;
  /** Whether it holds several figures, which then take the whole width of a narrow page. */
  wide?: boolean;
  controls?: ComponentChildren;
  /** Named numbers, as they are to be shown. */
  readouts?: readonly (readonly [name: string, value: string])[];
  /** What to notice. It must be true wherever the controls are. */
  notice?: ComponentChildren;
}

/** A screen reader hears them again whenever they change. */
function Readouts({ readouts = [] }: Pick<SceneProps, "readouts">) {
  useAnnounced(readouts.map(([name, value]) => `${name}: ${value}.`).join(" "));
  return (
    <dl class="readouts">
      {readouts.map(([name, value]) => (
        <div>
          <dt>
            <Phrase text={name} />
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** It may be drawn before its answers come, with no picture, readouts or notice. */
export function Scene({ intro, picture, wide, controls, readouts, notice }: SceneProps) {
  return (
    <div class="scene" data-wide={wide ? "" : undefined}>
      <div class="intro">{intro}</div>
      <div class="pictures">{picture}</div>
      <div class="levers">
        {controls}
        <Readouts readouts={readouts} />
      </div>
      {notice && (
        <div class="notice">
          <h3>What to notice</h3> {notice}
        </div>
      )}
    </div>
  );
}

/** Room for one figure, such as with `Handles` in it. With no `plot`, it holds its children. */
export function Frame({ plot, ...rest }: Partial<FigureProps>) {
  return <div class="frame">{plot ? <LinkedFigure plot={plot} {...rest} /> : rest.children}</div>;
}

/** A computed number in a sentence. */
export function N({ value, digits = 3 }: { value: number | null | undefined; digits?: number }) {
  return <strong>{formatNumber(value, digits)}</strong>;
}

/** A few choices, all in view. */
export function Choices<Value extends string | number | boolean>(props: {
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{props.label}</legend>
      {props.choices.map(([choice, text]) => (
        <label class={choice === props.value ? "chosen" : undefined}>
          <input
            type="radio"
            name={name}
            checked={choice === props.value}
            onChange={() => props.onChange(choice)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
