import type { ComponentChildren } from "preact";
import { headingText, type ResultCell, type Results, textOf, valuesOf } from "../export/results";
import { formatCount } from "../text/numbers";
import { Label, Phrase } from "./access/label";
import { Hideable } from "./presenting/hiding";
import { useStore } from "./store";
import { TermName } from "./term-name";
import { useBatches } from "./use-batches";

/** What each table on screen was made from, for Export. */
export const resultsOfTable = new WeakMap<Element, Results>();

interface ResultTableProps extends Results {
  class?: string;
  /** Whether the title is shown above it. */
  captioned?: boolean;
  /** Rows past this many are only in the exports. */
  mostRows?: number;
  /** The indices of rows that are set off, such as the best model's. */
  marked?: readonly number[];
  /** Draws a cell in its own way, such as with a button. `text` is what it would have shown. */
  draw?: (text: string, row: number, column: number) => ComponentChildren;
}

const fullPrecision = (cell: ResultCell) =>
  valuesOf(cell)
    .filter((value) => typeof value === "number")
    .join(" to ") || undefined;

/** A table of results, which Export then offers in every form. */
export function ResultTable(props: ResultTableProps) {
  const { title, headings, rows, mostRows = 500, marked, draw } = props;
  const store = useStore();
  const { digits } = store.document.value;
  const { count, more } = useBatches(Math.min(rows.length, mostRows), 100);
  if (!store.shows("numbers")) return <Hideable part="numbers" noted />;
  // The rows of a table of tests or statistics are named by terms, and others by the user's words.
  const namesTerms = /^(Test|Statistic)$/.test(headingText(headings[0] ?? ""));
  const content = (cell: ResultCell, row: number, column: number) =>
    draw?.(textOf(cell, digits), row, column) ??
    (cell && typeof cell === "object" && "term" in cell ? (
      <TermName term={cell.term} />
    ) : (
      textOf(cell, digits)
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus
    <section class="scrolls" tabIndex={0} aria-label={title}>
      <table
        class={`numbers results ${props.class ?? ""}`}
        ref={(table) => void (table && resultsOfTable.set(table, { title, headings, rows }))}
      >
        {props.captioned && <caption>{title}</caption>}
        <thead>
          <tr>
            {headings.map((heading) =>
              heading ? (
                <th scope="col">
                  <Label
                    text={headingText(heading)}
                    meaning={typeof heading === "string" ? undefined : heading[1]}
                  />
                </th>
              ) : (
                <td />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, count).map(([name = "", ...cells], i) => (
            <tr data-marked={marked?.includes(i) ? "" : undefined}>
              {name === "" ? (
                <td />
              ) : (
                <th scope="row">
                  {namesTerms && typeof name === "string" ? (
                    <Phrase text={name} />
                  ) : (
                    <span class="row-name">{content(name, i, 0)}</span>
                  )}
                </th>
              )}
              {cells.map((cell, k) => (
                <td title={fullPrecision(cell)}>{content(cell, i, k + 1)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      {rows.length > mostRows && (
        <p class="hint">
          The first {formatCount(count)} of {formatCount(rows.length)} rows. Export has them all.
        </p>
      )}
    </section>
  );
}
