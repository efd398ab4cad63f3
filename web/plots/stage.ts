import { createContext } from "preact";
import type { Cube } from "./cube";
import type { Plot, SurfacePlot } from "./description";
import type { Dots } from "./dots";
import type { Layout } from "./layout";
import type { Projection } from "./projection";

/** What a figure tells the children that lie over it. */
export interface Stage {
  plot: Plot;
  layout: Layout;
  dots: Dots;
  /** Holds the axes still, or lets them go. */
  setGrabbed(grabbed: boolean): void;
}

export const StageContext = createContext<Stage | undefined>(undefined);

/** The same, from a 3D figure. */
export const SolidStageContext = createContext<
  { plot: SurfacePlot; scales: Cube["scales"]; view: Projection } | undefined
>(undefined);
