// What stands in for the parts of the page that need rows, when a model came without them.

import { methodWords } from "../../text/methods";
import { formatCount } from "../../text/numbers";
import { IfAllowed } from "../embed/limits";
import { DigitsField } from "../model/digits-field";
import { LevelField } from "../model/level-field";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

export function RowlessPanel() {
  const { formula, fitting } = useStore().document.value;
  const { value: summary, error } = useAnswer("model", (ask) => ask.model.summary());
  return (
    <aside class="model-panel rowless" aria-label="Model">
      <p>
        <code>{formula}</code>
      </p>
      {error ? (
        <p class="message problem">{error.message}</p>
      ) : (
        <p class="hint">
          {methodWords[fitting.method ?? "ols"].name} fit
          {summary && ` to ${formatCount(summary.n)} rows`}. It was shared without its data, so it
          cannot be changed.
        </p>
      )}
      <LevelField as="confidence" />
      <IfAllowed to="display">
        <DigitsField />
      </IfAllowed>
    </aside>
  );
}

export const NeedsRows = () => (
  <p class="empty">
    This view needs the rows of data, and the model was shared without them. Fit, Tests and Predict
    work from the model alone.
  </p>
);
