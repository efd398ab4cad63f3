// Figures that share the element's pointing and selection, so that a row lights up in all of them.
import { useEffect, useRef } from "preact/hooks";
import { Figure, type FigureProps } from "../plots/figure";
import { SurfaceFigure, type SurfaceFigureProps } from "../plots/surface-figure";
import type { Linking } from "../plots/use-pointing";
import { type Shown, useStore } from "./store";
import { useTurn } from "./use-turn";

function useLinking(figure: Shown): Linking {
  const { highlighted, selected, pointing, shown } = useStore();
  const entry = useRef(figure);
  entry.current = figure;
  useEffect(() => {
    shown.add(entry);
    return () => shown.delete(entry);
  }, [shown]);
  return {
    highlighted: highlighted.value,
    selected: selected.value,
    onPoint(at) {
      pointing.value = at;
    },
    onSelect(rows) {
      selected.value = new Set(rows);
    },
  };
}

/** Past this many points, drawing a plot takes a good part of a frame. */
const manyPoints = 100_000;

export function LinkedFigure(props: FigureProps) {
  const linking = useLinking({ flat: props });
  const heavy = props.plot.layers.some(
    (layer) => layer.mark === "points" && layer.x.length > manyPoints,
  );
  const plot = useTurn(props.plot, heavy);
  return plot ? <Figure {...linking} {...props} plot={plot} /> : null;
}

export const LinkedSurface = (props: SurfaceFigureProps) => (
  <SurfaceFigure {...useLinking({ surface: props })} {...props} />
);
