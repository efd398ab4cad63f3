import type { ComponentChildren } from "preact";

/** A `Frame`, and under it something of its own height, such as an equation or a table. */
export const Captioned = ({ children }: { children: ComponentChildren }) => (
  <div class="captioned">{children}</div>
);
