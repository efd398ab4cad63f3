import { exampleDocument, titleOf } from "../../document/document";
import { contentsPage } from "../../document/lesson-link";
import { examples } from "../../examples/catalogue";
import { Button } from "../button";
import { PresentButton } from "../presenting/present-button";
import { useStore } from "../store";

const icons = {
  Lessons:
    "M8 4C6.5 2.8 4 2.5 1.5 3v9.5C4 12 6.5 12.3 8 13.5c1.5-1.2 4-1.5 6.5-1V3C12 2.5 9.5 2.8 8 4v9.5",
  Undo: "M6 3 2.5 6.5 6 10M3 6.5h7a3.5 3.5 0 0 1 0 7H8",
  Redo: "m10 3 3.5 3.5L10 10m3-3.5H6a3.5 3.5 0 0 0 0 7h2",
  Export: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
};

/** A narrow page shows only its icon. */
function Tool(props: {
  name: keyof typeof icons;
  isBoxed?: boolean;
  off?: boolean;
  onClick: () => void;
}) {
  const { name, isBoxed, off = false, onClick } = props;
  return (
    <Button class={isBoxed ? "step" : "quiet step"} aria-label={name} {...{ off, onClick }}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icons[name]} />
      </svg>
      <span>{name}</span>
    </Button>
  );
}

export function Header() {
  const store = useStore();
  const document = store.document.value;
  const { source, edits } = document;
  const example = source.kind === "example" && edits.length === 0 ? source.id : "";
  return (
    <header>
      <h1>Regression Explorer</h1>
      <select
        aria-label="Data set"
        value={example}
        disabled={!store.allows("source")}
        onChange={({ currentTarget }) =>
          store.open({
            ...exampleDocument(currentTarget.value),
            view: document.view,
            projector: document.projector,
          })
        }
      >
        {!example && (
          <option value="">
            {titleOf(document) + (source.kind === "example" ? " (edited)" : "")}
          </option>
        )}
        <optgroup label="Examples">
          {examples.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </optgroup>
      </select>
      {store.allows("source") && (
        <>
          <button type="button" onClick={() => (store.dialog.value = { kind: "open" })}>
            Open…
          </button>
          <Tool name="Lessons" onClick={() => store.show({ lesson: contentsPage })} />
        </>
      )}
      <span class="spacer" />
      {document.projector && <PresentButton class="quiet presenter">Present…</PresentButton>}
      <Tool name="Undo" off={!store.canUndo.value} onClick={() => store.undo()} />
      <Tool name="Redo" off={!store.canRedo.value} onClick={() => store.redo()} />
      <Tool name="Export" isBoxed onClick={() => (store.dialog.value = { kind: "export" })} />
      <button
        type="button"
        class="primary"
        onClick={() => (store.dialog.value = { kind: "share" })}
      >
        Share
      </button>
    </header>
  );
}
