import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Axes, Legend } from "./axes";
import type { Plot } from "./description";
import { DotCanvas } from "./dot-canvas";
import { DotShapes } from "./dot-shapes";
import { dotStyle, placeDots } from "./dots";
import { type Hold, useDomains } from "./held-axes";
import { Labels } from "./labels";
import { layOut } from "./layout";
import { BackMarks, FrontMarks } from "./marks";
import { Highlight, Selection } from "./overlay";
import { mostShapes } from "./paint-dots";
import { StageContext } from "./stage";
import { type Linking, usePointing } from "./use-pointing";
import { type ScreenSheet, useSheet } from "./use-sheet";
import { comesLate, manyPoints, useTurn } from "./use-turn";

export interface FigureProps extends Linking {
  /** Everything is redrawn when this is a new object, and only then. */
  plot: Plot;
  /** Rows to name beside their dots, the most notable first. */
  labelled?: readonly number[];
  labelOf?: (row: number) => string;
  /** Smaller type, tighter margins and no legend. */
  compact?: boolean;
  /** Draws dots as SVG shapes where they are few enough, for a figure that is to be saved. */
  vector?: boolean;
  /** Keeps the axes where they are. They are always still while a handle is held. */
  hold?: Hold;
  /** Controls that lie over the plot, such as `Handles`. A saved figure has none. */
  children?: ComponentChildren;
}

const blank: Plot = { summary: "", x: { title: "" }, y: { title: "" }, layers: [] };

/** All of a plot that its layout depends on, but for the limits of its axes. */
const wordsOf = ({ title, legend, x, y }: Plot) =>
  JSON.stringify([title, legend, [x, y].map((axis) => ({ ...axis, include: null }))]);

/** What is costly to change, as it now stands. */
function useDrawn({ plot, selected }: FigureProps, sheet: ScreenSheet | null) {
  const figure = useRef();
  const wanted = useMemo(
    () => ({ plot, sheet, selected, isLate: sheet !== null && comesLate(figure) }),
    [plot, sheet, selected],
  );
  const heavy = plot.layers.some((layer) => layer.mark === "points" && layer.x.length > manyPoints);
  return useTurn(wanted, heavy || wanted.isLate) ?? { plot: blank, sheet: null, selected };
}

/** A plot that fills its parent. */
export function Figure(props: FigureProps) {
  const { highlighted, labelled = [], labelOf = String, compact = false } = props;
  const element = useRef<HTMLDivElement>(null);
  const { plot, sheet, selected } = useDrawn(props, useSheet(element));
  const [grabbed, setGrabbed] = useState(false);
  const domains = useDomains(plot, grabbed ? "still" : props.hold);
  const controls = !props.vector && props.children;

  // Axes that hold still are laid out once.
  const frame = useMemo(() => {
    const layout = sheet && layOut(plot, domains, sheet, compact);
    return layout && { layout, axes: <Axes layout={layout} em={sheet.em} /> };
  }, [...domains.x, ...domains.y, sheet, compact, wordsOf(plot)]);

  const drawing = useMemo(() => {
    if (!sheet || !frame) return undefined;
    const { layers } = plot;
    const { em } = sheet;
    const { layout, axes } = frame;
    const dots = placeDots(plot, layout);
    const look = dotStyle(dots.rows.length, sheet.width * sheet.height, em, Boolean(dots.groups));
    // Preact skips an element that it has rendered before, so pointing costs these nothing.
    const base = (
      <>
        <svg aria-hidden="true">
          {axes}
          <Legend entries={layout.legend} layers={layers} em={em} />
          <BackMarks layers={layers} layout={layout} em={em} />
        </svg>
        {props.vector && dots.rows.length <= mostShapes ? (
          <DotShapes dots={dots} look={look} />
        ) : (
          <DotCanvas dots={dots} sheet={sheet} look={look} />
        )}
      </>
    );
    const front = <FrontMarks layers={layers} layout={layout} em={em} />;
    const stage = { plot, layout, dots, setGrabbed };
    return { sheet, layers, layout, dots, radius: look.radius, base, front, stage };
  }, [plot, frame, props.vector]);

  const named = labelled.map((row) => ({ row, text: labelOf(row) }));
  const labels = useMemo(
    () => drawing && <Labels {...drawing} lettering={drawing.sheet} named={named} />,
    [drawing, JSON.stringify(named)],
  );

  const { brush, handlers } = usePointing(drawing?.dots, props);
  const interactive = props.plot.layers.some((layer) => layer.mark === "points");
  // Screen readers pass the arrow keys on only to an application.
  const behaviour = interactive
    ? ({ role: "application", "aria-roledescription": "plot", tabIndex: 0, ...handlers } as const)
    : ({ role: controls ? "group" : "img" } as const);

  return (
    <div
      ref={element}
      class={compact ? "plot plot-compact" : "plot"}
      data-unready={plot === props.plot && sheet ? undefined : ""}
      data-selecting={selected?.size ? "" : undefined}
      data-brushable={interactive && props.onSelect ? "" : undefined}
      {...{ "aria-label": props.plot.summary, ...behaviour }}
    >
      {drawing && (
        <>
          {drawing.base}
          {selected?.size ? (
            <Selection dots={drawing.dots} sheet={drawing.sheet} selected={selected} />
          ) : null}
          <svg aria-hidden="true">
            {drawing.front}
            {labels}
          </svg>
          <Highlight dots={drawing.dots} radius={drawing.radius} row={highlighted} brush={brush} />
          {controls && (
            <StageContext.Provider value={drawing.stage}>{controls}</StageContext.Provider>
          )}
        </>
      )}
    </div>
  );
}
