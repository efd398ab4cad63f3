// Figures that share the element's pointing and selection, so that a row lights up in all of them.
import { Figure, type FigureProps } from "../plots/figure";
import { SurfaceFigure, type SurfaceFigureProps } from "../plots/surface-figure";
import type { Linking } from "../plots/use-pointing";
import { useStore } from "./store";

function useLinking(): Linking {
  const { highlighted, selected, pointing } = useStore();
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

export const LinkedFigure = (props: FigureProps) => <Figure {...useLinking()} {...props} />;

export const LinkedSurface = (props: SurfaceFigureProps) => (
  <SurfaceFigure {...useLinking()} {...props} />
);
