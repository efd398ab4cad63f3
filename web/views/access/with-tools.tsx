import type { ComponentChildren } from "preact";
import { type Shown, useStore } from "../store";

/** Gives a figure the button that opens its summary and data. It shows on hover, focus or a tap. */
export function WithTools({ figure, children }: { figure: Shown; children: ComponentChildren }) {
  const store = useStore();
  if (store.host.isPaper) return <>{children}</>;
  const { plot } = "flat" in figure ? figure.flat : figure.surface;
  async function tell({ target }: FocusEvent) {
    if (!(target as Element).matches(".plot:focus-visible")) return;
    const last = store.announcement.peek();
    const { accountFor } = await import("./figure-account");
    if (store.announcement.peek() === last) store.announce(accountFor(store, figure).join(" "));
  }
  return (
    <div class="with-tools" tabIndex={-1} onFocusIn={tell}>
      {children}
      <button
        type="button"
        class="plot-tool"
        title="Summary and table"
        aria-label={`Summary and table: ${plot.y.title} by ${plot.x.title}`}
        onClick={() => (store.dialog.value = { kind: "plot", figure })}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2 3h12v10H2zM2 6.5h12M2 9.8h12M6.5 3v10" />
        </svg>
      </button>
    </div>
  );
}
