import type { ComponentChildren } from "preact";
import type { Plot } from "../plots/description";
import { Frame } from "./scene";

/** Two frames, which stay square in a tall page. The first is the larger. */
export const Beside = ({ children }: { children: ComponentChildren }) => (
  <div class="beside">{children}</div>
);

/** Two plots with nothing to take hold of. Their room is kept until they come. */
export const TwoPlots = ({ plots }: { plots: readonly Plot[] | undefined }) => (
  <Beside>
    <Frame plot={plots?.[0]} />
    <Frame plot={plots?.[1]} />
  </Beside>
);
