import type { ColumnKind } from "../../engine/table";
import { counted } from "../../text/numbers";
import type { Preview } from "./draft";

const kinds: ColumnKind[] = ["number", "category", "date", "label"];

/** The first and last rows as they were read, with each column's kind. */
export function PreviewTable({
  preview,
  onKind,
}: {
  preview: Preview;
  onKind: (column: string, kind: ColumnKind) => void;
}) {
  const { shown, rows, cells, notices, overview } = preview;
  const noted = new Set(notices.map(({ column }) => column));
  const unshown = overview.columns.length - shown.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls preview" aria-label="What was read" tabIndex={0}>
      <table class="numbers">
        <thead>
          <tr>
            <th scope="col">Row</th>
            {shown.map(({ name, kind }) => (
              <th scope="col" class={kind} data-noted={noted.has(name) ? "" : undefined}>
                <div class="name" title={name}>
                  {name}
                </div>
                <select
                  aria-label={`Kind of ${name}`}
                  value={kind}
                  onChange={({ currentTarget }) =>
                    onKind(name, kinds[currentTarget.selectedIndex] ?? kind)
                  }
                >
                  {kinds.map((choice) => (
                    <option>{choice}</option>
                  ))}
                </select>
              </th>
            ))}
            {unshown > 0 && <th scope="col">and {counted(unshown, "more column")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr data-after-gap={i > 0 && rows[i - 1] !== row - 1 ? "" : undefined}>
              <th scope="row">{row}</th>
              {cells.map(({ numbers, texts }, column) => {
                const text = texts[i] ?? String(numbers?.[i]).replace("NaN", "");
                return (
                  <td class={text ? shown[column]?.kind : `${shown[column]?.kind} absent`}>
                    {text || "missing"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
