// Figures that share the element's pointing and selection, so that a row lights up in all of them.
// They also take the document's titles and ranges, and leave out a fit that it hides.

import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PlotLook } from "../document/presenting";
import { Figure, type FigureProps } from "../plots/figure";
import { RowSet } from "../plots/row-set";
import { SurfaceFigure, type SurfaceFigureProps } from "../plots/surface-figure";
import type { Linking } from "../plots/use-pointing";
import { WithTools } from "./access/with-tools";
import { type FitShowing, presentedPlot, presentedSurface } from "./presenting/presented-plot";
import { type Shown, useStore } from "./store";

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
      selected.value = new RowSet(rows);
    },
  };
}

function usePresented<Drawn>(
  plot: Drawn,
  present: (plot: Drawn, looks: readonly PlotLook[], fit: FitShowing) => Drawn,
): Drawn {
  const store = useStore();
  const { plots, hidden } = store.parts.presenting;
  const absent = hidden.fit === "forGood" ? "gone" : "covered";
  const fit = store.shows("fit") ? "shown" : absent;
  return useMemo(() => present(plot, plots, fit), [plot, plots, fit]);
}

export function LinkedFigure(props: FigureProps) {
  const presented = usePresented(props.plot, presentedPlot);
  const figure = { flat: { ...props, plot: presented }, original: props.plot };
  const linking = useLinking(figure);
  const { host, moving } = useStore();
  const hold = props.hold ?? (moving.value ? "still" : undefined);
  return (
    <WithTools figure={figure}>
      <Figure vector={host.isPaper} {...linking} {...props} plot={presented} hold={hold} />
    </WithTools>
  );
}

export function LinkedSurface(props: SurfaceFigureProps) {
  const surface = { ...props, plot: usePresented(props.plot, presentedSurface) };
  const figure = { surface, original: props.plot };
  return (
    <WithTools figure={figure}>
      <SurfaceFigure {...useLinking(figure)} {...surface} />
    </WithTools>
  );
}
