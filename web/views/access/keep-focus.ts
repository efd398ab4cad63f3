// When a control removes itself, a browser drops the focus, and a screen reader loses its place.

const pressable = "button, select, [type=checkbox]";
const stops = `:is(${pressable}, input, textarea, summary, a[href], [tabindex="0"]):not(:disabled, [tabindex="-1"])`;

/** Hands the keyboard's focus to the control that takes the place of a removed one, or follows it. */
export function keepFocusIn(scope: HTMLElement): void {
  const controls = () => Array.from(scope.querySelectorAll<HTMLElement>(stops));
  let held: Element | undefined;
  let dialog: Element | null = null;
  let earlier: HTMLElement[] = [];

  const observer = new MutationObserver(() => {
    if (held?.isConnected) return;
    observer.disconnect();
    // A dialog that closes gives the focus back itself, if anything had it.
    if (dialog && !dialog.isConnected) return;
    if (document.activeElement !== document.body || !document.hasFocus()) return;
    const all = controls();
    const staying = new Set(earlier);
    const place = all.findLastIndex((control) => staying.has(control)) + 1;
    // One that is hidden, or behind a dialog, does not take the focus.
    for (const control of [...all.slice(place), ...all.slice(0, place).reverse()]) {
      control.focus();
      if (document.activeElement !== document.body) return;
    }
  });

  function watch({ target }: Event) {
    const control = target as Element;
    if (!control.matches(`:is(${pressable}):focus-visible`)) return;
    held = control;
    dialog = control.closest("dialog");
    earlier = controls().filter(
      (other) => control.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_PRECEDING,
    );
    observer.observe(scope, { childList: true, subtree: true });
  }

  for (const type of ["focusin", "click"]) scope.addEventListener(type, watch, true);
  // Chromium also sends this just before it removes the control.
  scope.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (held?.isConnected && !held.matches(":focus")) observer.disconnect();
    }),
  );
}
