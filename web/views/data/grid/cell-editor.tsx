import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellsOfPaste } from "../../../export/delimited";
import { onEditorKey } from "./keys";
import { pasteCells } from "./pasting";
import type { Draft, Sheet } from "./sheet";

interface EditorProps {
  sheet: Sheet;
  draft: Draft;
  style: JSX.CSSProperties;
  /** Called when a key has ended the edit. */
  onDone: (key: string) => void;
}

/** The field that lies over the cell being edited. */
export function CellEditor({ sheet, draft, style, onDone }: EditorProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    const { length } = draft.text;
    // A phone has no key that replaces a cell, so its text opens selected.
    input.current?.setSelectionRange(sheet.byTouch && draft.original ? 0 : length, length);
  }, [draft.row, draft.column]);

  return (
    <input
      ref={input}
      class="cell-editor"
      style={style}
      aria-label={`${draft.column}, row ${draft.row}`}
      value={draft.text}
      enterkeyhint="enter"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onInput={({ currentTarget }) => {
        sheet.draft.value = { ...draft, text: currentTarget.value };
      }}
      onKeyDown={(event) => {
        if (!onEditorKey(sheet, event)) return;
        event.preventDefault();
        onDone(event.key);
      }}
      onPaste={(event) => {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        if (cellsOfPaste(text).flat().length < 2) return;
        event.preventDefault();
        sheet.draft.value = null;
        onDone("");
        pasteCells(sheet, text);
      }}
      onBlur={() => sheet.commit()}
    />
  );
}
