// The title, axis labels and ranges of any plot in the current view.
import { useState } from "preact/hooks";
import { type AxisLook, lookOf, type PlotLook, withLook } from "../../document/presenting";
import { dateAt, millisecondsPerDay } from "../../engine/days";
import type { Axis } from "../../plots/description";
import { Choose } from "../controls";
import { useStore } from "../store";
import { usePresenting } from "./assigning";
import { axisNames, canShowZero } from "./presented-plot";

interface AxisProps {
  letter: "x" | "y" | "z";
  axis: Axis;
  look: AxisLook;
  takesRange: boolean;
  onChange: (look: AxisLook) => void;
}

/** The field keeps its own text, so that "1." or "-" can be typed on the way to a number. */
function Limit({ end, letter, axis, look, onChange }: AxisProps & { end: "from" | "to" }) {
  const isDate = axis.scale === "date";
  const limit = look[end];
  const text = isDate ? dateAt(Number(limit)).toJSON()?.slice(0, 10) : limit?.toString();
  function take({ valueAsNumber }: HTMLInputElement) {
    const value = valueAsNumber / (isDate ? millisecondsPerDay : 1);
    onChange({ ...look, [end]: Number.isFinite(value) ? value : undefined });
  }
  return (
    <input
      type={isDate ? "date" : "number"}
      step="any"
      aria-label={`${letter} ${end}`}
      placeholder={end}
      defaultValue={text}
      onInput={({ currentTarget }) => take(currentTarget)}
    />
  );
}

function AxisFields(props: AxisProps) {
  const { letter, axis, look, onChange } = props;
  const { from = -Infinity, to = Infinity } = look;
  const takesRange = props.takesRange && axis.scale !== "category";
  return (
    <div class="axis-fields">
      <var>{letter}</var>
      <input
        type="text"
        aria-label={`${letter} label`}
        maxLength={200}
        placeholder={axis.title}
        value={look.label ?? ""}
        onInput={(event) => onChange({ ...look, label: event.currentTarget.value || undefined })}
      />
      {takesRange && (
        <span class="limits">
          <Limit {...props} end="from" />
          <Limit {...props} end="to" />
        </span>
      )}
      {takesRange && canShowZero(axis) && (
        <label class="check">
          <input
            type="checkbox"
            checked={look.showsZero ?? false}
            onChange={() => onChange({ ...look, showsZero: !look.showsZero || undefined })}
          />
          Show {letter} = 0
        </label>
      )}
      {from >= to && <p class="hint">The range must run from the smaller value to the larger.</p>}
      {axis.scale === "log" && Math.min(look.from ?? 1, to) <= 0 && (
        <p class="hint">A log scale has only values above 0.</p>
      )}
    </div>
  );
}

export function PlotFields() {
  const { shown } = useStore();
  const [{ plots }, present] = usePresenting();
  const [originals] = useState(() => Array.from(shown, ({ current }) => current.original));
  const [index, setIndex] = useState(0);
  const [resets, setResets] = useState(0);
  const plot = originals[index];
  if (!plot) return <p class="hint">Open a view with a plot to set its title and axes.</p>;
  const of = axisNames(plot);
  const own = lookOf(plots, of);
  const look = own ?? { of };
  const change = (changes: Partial<PlotLook>) =>
    present({ plots: withLook(plots, { ...look, ...changes }) }, `plot ${index}`);
  function reset() {
    present({ plots: withLook(plots, { of }) });
    setResets(resets + 1);
  }
  const axes = { x: plot.x, y: plot.y, z: "z" in plot ? plot.z : undefined };
  return (
    <section class="present-part" aria-label="Plot">
      <h3>Plot</h3>
      {originals.length > 1 && (
        <Choose
          label="Which plot"
          value={index}
          choices={originals.map(({ x, y }, i) => [i, `${y.title} against ${x.title}`])}
          onChange={setIndex}
        />
      )}
      <label class="field">
        <span>Plot title</span>
        <input
          type="text"
          maxLength={200}
          value={look.title ?? ""}
          onInput={(event) => change({ title: event.currentTarget.value || undefined })}
        />
      </label>
      {(["x", "z", "y"] as const).map(
        (letter) =>
          axes[letter] && (
            <AxisFields
              key={`${letter} ${index} ${resets}`}
              letter={letter}
              axis={axes[letter]}
              look={look[letter] ?? {}}
              takesRange={letter === "y" || !axes.z}
              onChange={(changed) => change({ [letter]: changed })}
            />
          ),
      )}
      {own && (
        <button type="button" class="link" onClick={reset}>
          Reset this plot
        </button>
      )}
    </section>
  );
}
