import { useEffect, useState } from "preact/hooks";
import type { KeptWork, Shelf } from "../../document/shelf";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What the browser keeps, to open or to clear. */
export function KeptWorkList({ shelf, onOpened }: { shelf: Shelf; onOpened: () => void }) {
  const [works, setWorks] = useState<KeptWork[] | "unavailable">([]);
  const [doomed, setDoomed] = useState<string[]>([]);
  const refresh = () => shelf.list().then(setWorks, () => setWorks("unavailable"));
  useEffect(() => void refresh(), [shelf]);

  if (works === "unavailable") {
    return (
      <p class="hint">
        This browser keeps nothing for this page, so share a link to keep your work.
      </p>
    );
  }
  if (works.length === 0) return null;
  async function remove() {
    await shelf.remove(doomed);
    setDoomed([]);
    await refresh();
  }
  return (
    <section class="kept-work" aria-label="Kept in this browser">
      <h3>Kept in this browser</h3>
      <ul>
        {works.map(({ id, title, formula, savedAt }) => (
          <li key={id} data-doomed={doomed.includes(id) ? "" : undefined}>
            <button type="button" class="link" onClick={() => shelf.open(id).then(onOpened)}>
              {title}
            </button>
            <code>{formula}</code>
            <span class="hint">{when.format(savedAt)}</span>
            <button
              type="button"
              class="quiet small"
              aria-label={`Delete ${title}`}
              onClick={() => setDoomed([id])}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed.length === 0 ? (
        <button type="button" class="small" onClick={() => setDoomed(works.map(({ id }) => id))}>
          Delete all
        </button>
      ) : (
        <p class="message caution buttons" role="alert">
          This cannot be undone.
          <button type="button" onClick={remove}>
            Delete for good
          </button>
          <button type="button" onClick={() => setDoomed([])}>
            Keep
          </button>
        </p>
      )}
    </section>
  );
}
