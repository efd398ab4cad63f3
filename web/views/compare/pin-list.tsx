import { comparedIn, isSamePin, letterOf, mostPins, type Pin } from "../../document/compare";
import { methodWords } from "../../text/methods";
import { listed } from "../../text/numbers";
import { useStore } from "../store";
import { useCompare } from "./use-compare";
import type { Comparison } from "./wording";

function shown(value: unknown): unknown {
  if (Array.isArray(value)) return `(${value.join(", ")})`;
  if (typeof value !== "object" || !value) return value;
  return shown(Object.entries(value).map((entry) => entry.join(" = ")));
}

/** How a model is fitted, where that is not plain least squares on every row. */
export function notesOn({
  fitting: { method = "ols", ...options },
  filter,
  excluded,
}: Pin): string {
  return [
    method !== "ols" && methodWords[method].name,
    ...Object.entries(options)
      .sort()
      .map(([option, value]) =>
        option === "errorCovariance" ? "given covariance" : `${option} ${shown(value)}`,
      ),
    filter && `where ${filter}`,
    excluded.length > 0 && `without row${excluded.length > 1 ? "s" : ""} ${listed(excluded, 4)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** `results` may lag behind the document, and is then left out. */
export function PinList({ results }: { results?: Comparison["models"] }) {
  const store = useStore();
  const { document, compare, change, pin, isFull } = useCompare();

  return (
    <ul class="pin-list" aria-label="Models">
      {comparedIn(document).map((model, i) => {
        const [letter, result] = [letterOf(i), results?.[i]];
        const isCurrent = isSamePin(model, document);
        return (
          <li data-current={isCurrent ? "" : undefined}>
            <b>{letter}</b>
            <div>
              <code>{result?.formula ?? model.formula}</code>{" "}
              <span class="hint">
                {[notesOn(model), isCurrent && "the current model"].filter(Boolean).join(" · ")}
              </span>
              {result?.refusal && <p class="message problem">{result.refusal.message}</p>}
            </div>
            <div class="buttons no-report">
              {!isCurrent && store.permits(model) && (
                <button
                  type="button"
                  class="small"
                  aria-label={`Use model ${letter}`}
                  onClick={() => store.change(model)}
                >
                  Use
                </button>
              )}
              {i < compare.pins.length ? (
                <button
                  type="button"
                  class="small"
                  aria-label={`Unpin model ${letter}`}
                  onClick={() => change({ pins: compare.pins.filter((other) => other !== model) })}
                >
                  Unpin
                </button>
              ) : isFull ? (
                <span class="hint">At most {mostPins} pins</span>
              ) : (
                <button type="button" class="small primary" onClick={() => pin(model)}>
                  Pin this model
                </button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
