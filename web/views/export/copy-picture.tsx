import { useSignal } from "@preact/signals";

/** Puts a PNG on the clipboard, to paste into a document. */
export function CopyPicture({ make }: { make: () => Promise<Blob> }) {
  const outcome = useSignal<"none" | "copied" | "refused">("none");
  async function copy() {
    try {
      // Safari allows the write only at once, so the item takes the picture before it is made.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": make() })]);
      outcome.value = "copied";
      setTimeout(() => (outcome.value = "none"), 2000);
    } catch {
      outcome.value = "refused";
    }
  }
  return outcome.value === "refused" ? (
    <span class="hint" role="status">
      This page cannot copy a picture. Save it instead.
    </span>
  ) : (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome.value === "copied" ? "Copied" : "Copy picture"}
    </button>
  );
}
