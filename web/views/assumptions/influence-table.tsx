import type { Request } from "../../engine/request";
import { inFull } from "../../export/read-table";
import { RowSet, toggled } from "../../plots/row-set";
import { formatNumber } from "../../text/numbers";
import { Term } from "../access/term";
import { useStore } from "../store";
import { TermName } from "../term-name";
import { useAnswer } from "../use-answer";
import { labelsOf } from "./pictures";

const count = 10;

const measures = [
  ["studentized", "Studentised"],
  ["leverage", "Leverage"],
  ["cooksDistance", "Cook’s D"],
  ["dffits", "DFFITS"],
  ["covratio", "COVRATIO"],
  ["dfbetas", "Largest DFBETAS"],
] as const;

/** The most extreme rows by the chosen measure, and then any brushed rows that are not among them. */
export function InfluenceTable({ request }: { request: Request }) {
  const store = useStore();
  const { rankBy: by, digits } = store.document.value;
  const selected = store.selected.value;
  const { value } = useAnswer(
    request,
    async (ask) => {
      const first = await ask.model.influenceTable({ by, count });
      const among = Int32Array.from(selected).filter(
        (row) => !first.some((one) => one.row === row),
      );
      const brushed = among.length > 0 ? await ask.model.influenceTable({ by, count, among }) : [];
      const rows = [...first, ...brushed];
      return {
        rows,
        labels: await labelsOf(
          ask,
          rows.map(({ row }) => row),
        ),
      };
    },
    [by, selected],
  );
  if (!value?.rows.length || !store.shows("numbers")) return null;

  function toggle(row: number) {
    store.selected.value = new RowSet(toggled(selected, row));
  }
  return (
    <section>
      <h3>The most unusual rows</h3>
      <p class="hint">
        Choose a heading to rank every row by it. Tick a row to find it in the plots.
      </p>
      <div class="scrolls">
        <table class="numbers influence-table">
          <thead>
            <tr>
              <th scope="col">Row</th>
              {measures.map(([key, heading]) => (
                <th scope="col" aria-sort={key === by ? "descending" : undefined}>
                  <button type="button" onClick={() => store.show({ rankBy: key })}>
                    <Term>{heading}</Term>
                  </button>
                </th>
              ))}
              <th scope="col">on</th>
            </tr>
          </thead>
          <tbody onPointerLeave={() => (store.pointing.value = null)}>
            {value.rows.map(({ row, term, ...numbers }) => (
              <tr
                key={row}
                data-lit={selected.has(row) || store.highlighted.value === row ? "" : undefined}
                onPointerEnter={() => (store.pointing.value = { row })}
              >
                <th scope="row">
                  <label class="check">
                    <input
                      type="checkbox"
                      checked={selected.has(row)}
                      onChange={() => toggle(row)}
                    />
                    {[...new Set([String(row), value.labels.get(row)])].join(" · ")}
                  </label>
                </th>
                {measures.map(([key]) => (
                  <td title={inFull(numbers[key])} data-ranked={key === by ? "" : undefined}>
                    {formatNumber(numbers[key], Math.max(2, digits - 1))}
                  </td>
                ))}
                <td>{numbers.dfbetas !== null && term && <TermName term={term} />}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
