import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { copyRange } from "./copying";
import { pasteCells } from "./pasting";
import type { Sheet } from "./sheet";
import type { CellLookup } from "./use-cells";

/** It listens on the document: outside a text field, not every browser aims these at the focus. */
export function useClipboard(sheet: Sheet, grid: RefObject<HTMLElement>, lookUp: CellLookup): void {
  useLayoutEffect(() => {
    function take(event: ClipboardEvent) {
      const { type, clipboardData: data } = event;
      if (!data || !grid.current?.matches(":focus")) return;
      if (type !== "paste") copyRange(sheet, lookUp, data, type === "cut");
      else if (!pasteCells(sheet, data.getData("text/plain"))) return;
      event.preventDefault();
    }
    const controller = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const) {
      document.addEventListener(type, take, { capture: true, signal: controller.signal });
    }
    return () => controller.abort();
  }, [sheet, lookUp]);
}
