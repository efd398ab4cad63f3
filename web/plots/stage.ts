import { createContext } from "preact";
import type { Plot } from "./description";
import type { Dots } from "./dots";
import type { Layout } from "./layout";

/** What a figure tells the children that lie over it. */
export interface Stage {
  plot: Plot;
  layout: Layout;
  dots: Dots;
  /** Holds the axes still, or lets them go. */
  setGrabbed(grabbed: boolean): void;
}

export const StageContext = createContext<Stage | undefined>(undefined);
