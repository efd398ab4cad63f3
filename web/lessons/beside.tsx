import type { ComponentChildren } from "preact";

/** Two frames, which stay square in a tall page. The first is the larger. */
export const Beside = ({ children }: { children: ComponentChildren }) => (
  <div class="beside">{children}</div>
);
