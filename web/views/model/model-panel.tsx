// The pickers and the formula: two views of one thing.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { exampleOf } from "../../document/document";
import { takesCurve } from "../../document/fitting";
import { pickedFor } from "../../document/method-formula";
import { formulaOf } from "../../document/model-edits";
import { hasCbind, takesSeveral } from "../../document/responses";
import type { Refusal } from "../../engine/refusal";
import type { Outline } from "../../engine/table";
import { Chip, onDemand } from "../controls";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { FormulaField } from "./formula-field";
import { ModelKind } from "./model-kind";
import { MoreOptions } from "./more-options";
import { PredictorList } from "./predictor-list";
import { ResponsePicker } from "./response-picker";

const CurvePicker = onDemand(async () => (await import("../curves/curve-picker")).CurvePicker);

const ResponseList = onDemand(
  async () => (await import("../responses/response-list")).ResponseList,
);

const noModel: Outline = { response: { text: "", columns: [] }, intercept: true, terms: [] };

export function ModelPanel({ refusal }: { refusal?: Refusal }) {
  const store = useStore();
  const document = store.document.value;
  const { formula } = document;
  const columns = store.overview.value.value?.columns ?? [];
  const expanded = useSignal(false);

  // A click shows at once, and the next builds on it, however long the engine takes to agree.
  const clicked = useRef<{ formula: string; outline: Outline }>();
  const parsed = useAnswer(store.restingRequests.table.value, (ask) => ask.table.outline(formula), [
    formula,
  ]);
  const outline =
    clicked.current?.formula === formula ? clicked.current.outline : (parsed.value ?? noModel);
  const { method = "ols" } = document.fitting;
  function change(picked: Outline) {
    const next = pickedFor(method, picked, columns);
    clicked.current = { formula: formulaOf(next), outline: next };
    store.change({ formula: clicked.current.formula });
  }

  const example = exampleOf(document);
  const Predictors = takesCurve(document.fitting) ? CurvePicker : PredictorList;
  const isSeveral = takesSeveral(document.fitting) && hasCbind(outline.response.text);
  const Responses = isSeveral ? ResponseList : ResponsePicker;
  const picking = { outline, columns, onChange: change };
  return (
    <aside class="model-panel" aria-label="Model" data-expanded={expanded.value || undefined}>
      <FormulaField refusal={refusal}>
        <button
          type="button"
          class="expander"
          aria-expanded={expanded.value}
          onClick={() => (expanded.value = !expanded.value)}
        >
          Variables
        </button>
      </FormulaField>
      <div class="pickers">
        <ModelKind />
        {example && example.models.length > 1 && (
          <fieldset class="chips">
            <legend class="unseen">Models to try</legend>
            {example.models.map(([label, model, fitting = {}]) => (
              <Chip
                on={
                  model.replaceAll(" ", "") === formula.replaceAll(" ", "") &&
                  (fitting.method ?? "ols") === (document.fitting.method ?? "ols")
                }
                onChange={() => store.change({ formula: model, fitting })}
              >
                {label}
              </Chip>
            ))}
          </fieldset>
        )}
        <Responses {...picking} />
        {outline.response.text && <Predictors {...picking} />}
        <MoreOptions {...picking} />
        {example && (
          <p class="credit">
            {example.about} Data: {example.credit}.
          </p>
        )}
      </div>
    </aside>
  );
}
