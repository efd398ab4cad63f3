// The tooltip for the row under the pointer, in any plot of any view.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Ask } from "../../engine/client";
import type { Rows } from "../../engine/model";
import type { Request } from "../../engine/request";
import { formatApart, formatNumber } from "../../text/numbers";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { useReachable } from "./use-reachable";

const mostPredictorsShown = 4;
const gap = 14;

/** Fetched when a model is first pointed at. */
const fittedRows = new WeakMap<Request, Rows<"response" | "fitted" | "residual">>();

async function tipOf(ask: Ask, request: Request, row: number) {
  const [{ response, predictors }, headings] = await Promise.all([
    ask.model.structure(),
    ask.table.columns(),
  ]);
  const rows =
    fittedRows.get(request) ??
    (await ask.model.rows({ columns: ["response", "fitted", "residual"] }));
  fittedRows.set(request, rows);
  const at = rows.row.indexOf(row);
  const values = at >= 0 && {
    response: rows.response[at],
    fitted: rows.fitted[at],
    residual: rows.residual[at],
  };
  const label = headings.find(({ kind }) => kind === "label");
  const names = predictors.slice(0, mostPredictorsShown).map(({ name }) => name);
  const { columns } = await ask.table.cells({
    rows: [row],
    columns: label ? [...names, label.name] : names,
  });
  const cells = columns.map(({ numbers, texts }) => texts[0] ?? formatNumber(numbers?.[0], 15));
  return { row, response: response.text, values, names, cells, label: cells[names.length] };
}

/** `fitted` is the request of the last model that fitted. */
export function RowTip({ fitted }: { fitted?: Request }) {
  const store = useStore();
  const box = useRef<HTMLDivElement>(null);
  const placed = store.pointing.value?.dot ? store.pointing.value : null;
  const held = useReachable(placed, box);
  const pointing = held ?? placed;
  const row = pointing?.row;
  const { digits } = store.document.value;
  const { value: tip } = useAnswer(
    row === undefined ? undefined : fitted,
    async (ask) => (fitted && row ? tipOf(ask, fitted, row) : undefined),
    [row],
  );

  useLayoutEffect(() => {
    if (!box.current || !pointing?.dot) return;
    const { width, height } = box.current.getBoundingClientRect();
    const { x, y, side } = pointing.dot;
    const [before, after] = [x - gap - width, x + gap];
    const left = after + width > innerWidth || (side < 0 && before > 0) ? before : after;
    const top = y - gap - height < 0 ? y + gap : y - gap - height;
    // The element is a container, and so the origin of whatever is placed within it.
    const origin = box.current.parentElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
    box.current.style.translate = `${Math.max(4, left) - origin.x}px ${top - origin.y}px`;
  });

  // The plot under the pointer may not have the focus.
  useEffect(() => {
    if (row === undefined) return;
    const dismiss = ({ key }: KeyboardEvent) => {
      if (key === "Escape") store.pointing.value = null;
    };
    addEventListener("keydown", dismiss);
    return () => removeEventListener("keydown", dismiss);
  }, [row === undefined]);

  const line = (name: string, value: string | undefined) => (
    <>
      <dt>{name}</dt>
      <dd>{value || "—"}</dd>
    </>
  );
  const values = tip?.values;
  return (
    <div class="row-tip-origin" aria-live="polite">
      {pointing && tip && (
        <div
          ref={box}
          class="row-tip"
          role="tooltip"
          aria-label={`Row ${tip.row}`}
          data-held={held ? "" : undefined}
          onPointerEnter={() => (store.pointing.value = pointing)}
          onPointerLeave={() => (store.pointing.value = null)}
          onPointerDown={() => (store.pointing.value = null)}
        >
          <b>
            Row {tip.row}
            {tip.label && ` · ${tip.label}`}
          </b>
          <dl>
            {tip.names.map((name, i) => line(name, tip.cells[i]))}
            {values && (
              <>
                {line(
                  tip.response,
                  formatApart(values.response, values.residual, Math.max(digits, 6)),
                )}
                <Hideable part={["fit", "numbers"]}>
                  {line("fitted", formatApart(values.fitted, values.residual, digits))}
                  {line("residual", formatNumber(values.residual, digits))}
                </Hideable>
              </>
            )}
          </dl>
        </div>
      )}
    </div>
  );
}
