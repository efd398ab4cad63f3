// What terms mean: one beside itself, or all of a view's in a dialog.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Entry, entriesIn, entryFor, glossary } from "../../text/glossary/glossary";
import { counted } from "../../text/numbers";
import { Modal } from "../controls";
import "./sheet";

/** In pixels. */
const gap = 6;

function explanationOf({
  dataset: { meaning, entry },
  textContent,
}: HTMLElement): Entry | undefined {
  const text = textContent ?? "";
  return meaning ? { title: text, meaning: `${meaning}.`, names: [] } : entryFor(entry ?? text);
}

/** It can be pointed at, and stays until Escape, or until the pointer or a tap goes elsewhere. */
export function TermTip({ term, onClose }: { term: HTMLElement; onClose: () => void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function place() {
      if (!term.isConnected) return onClose();
      if (!box.current) return;
      box.current.style.translate = "";
      const own = box.current.getBoundingClientRect();
      const { left, top, bottom } = term.getBoundingClientRect();
      const x = Math.max(
        gap,
        Math.min(left, document.documentElement.clientWidth - own.width - gap),
      );
      const y = top - own.height - gap < 0 ? bottom + gap : top - own.height - gap;
      box.current.style.translate = `${x - own.x}px ${y - own.y}px`;
    }
    place();
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    addEventListener("scroll", place, options);
    addEventListener("keydown", ({ key }) => /^(Escape|Tab)$/.test(key) && onClose(), options);
    return () => controller.abort();
  });
  const entry = explanationOf(term);
  return entry ? (
    <div ref={box} class="term-tip" role="tooltip">
      <b>{entry.title}</b> {entry.meaning}
    </div>
  ) : null;
}

/** The terms that are marked in it, and then those that its words mention. */
function entriesOf(scope: HTMLElement): Entry[] {
  const marked = Array.from(scope.querySelectorAll<HTMLElement>(".glossed")).flatMap(
    (term) => explanationOf(term) ?? [],
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only this keeps the words of two cells apart
  const all = [...marked, ...entriesIn((scope.querySelector("main") ?? scope).innerText)];
  return [...new Map(all.map((entry) => [entry.meaning, entry])).values()];
}

const symbolsOf = ({ names }: Entry) =>
  names
    .slice(1)
    .filter((name) => name.length < 4)
    .join(", ");

const Entries = ({ entries }: { entries: readonly Entry[] }) => (
  <dl class="entries">
    {entries.map((entry) => (
      <div>
        <dt>
          {entry.title}
          {symbolsOf(entry) && ` (${symbolsOf(entry)})`}
        </dt>
        <dd>{entry.meaning}</dd>
      </div>
    ))}
  </dl>
);

function search(wanted: string): Entry[] {
  const named = glossary.filter(({ names }) =>
    names.some((name) => name.toLowerCase().includes(wanted.toLowerCase())),
  );
  return [...new Set([entryFor(wanted) ?? [], named].flat())];
}

export function GlossaryDialog({ scope, onClose }: { scope: HTMLElement; onClose: () => void }) {
  const [here] = useState(() => entriesOf(scope));
  const [typed, setTyped] = useState("");
  const found = typed.trim() ? search(typed.trim()) : undefined;
  return (
    <Modal title="Glossary" onClose={onClose}>
      <label class="field">
        <span>Find a term</span>
        <input
          type="search"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="hint" role="status">
        {found
          ? `${counted(found.length, "term")} found.`
          : `The terms in this ${scope.matches(".scrolls") ? "table" : "view"}. One with a dotted line under it can also be pointed at or tapped.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus */}
      <section class="scrolls entry-list" aria-label="Terms" tabIndex={0}>
        <Entries entries={found ?? here} />
        {!found && (
          <details>
            <summary>Every term</summary>
            <Entries entries={glossary} />
          </details>
        )}
      </section>
    </Modal>
  );
}
