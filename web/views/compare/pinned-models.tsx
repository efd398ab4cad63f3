import { useMemo } from "preact/hooks";
import { letterOf, specificationsIn } from "../../document/compare";
import { useAnnounced } from "../access/use-announced";
import { Choose } from "../controls";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { CoefficientsTable, MeasuresTable, NestedTable } from "./comparison-tables";
import { Differences } from "./differences";
import { OverlaidFits } from "./overlaid-fits";
import { Answered } from "./parts";
import { PinList } from "./pin-list";
import { useCompare } from "./use-compare";
import { type Comparison, comparisonInWords, rankingSentence } from "./wording";

const foldCounts = [
  [0, "Automatic"],
  [5, "5 folds"],
  [10, "10 folds"],
] as const;

function Validation({ comparison: { folds, models } }: { comparison: Comparison }) {
  const { compare, change } = useCompare();
  return (
    <>
      <p class="hint">
        The CV error is the root mean squared error of predicting each row from a fit to the others,
        {folds === null
          ? " leaving out one row at a time."
          : ` holding out each of ${folds} random folds in turn (seed ${compare.seed}).`}
        {models.map(
          ({ crossValidation: { withheld } }, i) =>
            withheld && ` ${letterOf(i)} has none. ${withheld}`,
        )}
      </p>
      <div class="compare-controls no-report">
        <Choose
          label="Cross-validation"
          value={compare.folds ?? 0}
          choices={foldCounts}
          onChange={(count) => change({ folds: count || undefined })}
        />
        {folds !== null && (
          <button type="button" onClick={() => change({ seed: (compare.seed + 1) % 1e9 })}>
            New folds
          </button>
        )}
      </div>
    </>
  );
}

export function PinnedModels() {
  const { document, compare } = useCompare();
  const store = useStore();
  const table = store.requests.table.value;
  // Each model brings its own filter and exclusions.
  const request = useMemo(
    () => ({ ...table, arrangement: { ...table.arrangement, filter: "", excluded: [] } }),
    [table],
  );
  const { commonRows, folds, seed } = compare;
  const query = { models: specificationsIn(document), commonRows, folds, seed };
  const answer = useAnswer(request, (ask) => ask.table.compareModels(query), [
    JSON.stringify(query),
  ]);
  const settled = answer.pending || answer.error ? undefined : answer.value;
  const isRanked = store.shows("sentences") && store.shows("verdicts");
  useAnnounced(settled ? comparisonInWords(settled, isRanked) : "");
  return (
    <>
      <PinList results={answer.pending ? undefined : answer.value?.models} />
      {query.models.length === 1 && (
        <p class="hint no-report">
          {compare.pins.length === 0 ? "Pin this model, and then change" : "Now change"} the
          formula, the method or the rows. The pinned model stays here to compare with.
        </p>
      )}
      <Answered answer={answer}>
        {(comparison) =>
          comparison.models.some(({ summary }) => summary) && (
            <>
              <Differences comparison={comparison} />
              <div class="compare-columns">
                <div class="compare-stack">
                  <MeasuresTable comparison={comparison} />
                  <Hideable part={["sentences", "verdicts"]}>
                    {rankingSentence(comparison) && (
                      <p class="compare-sentence ranking">{rankingSentence(comparison)}</p>
                    )}
                  </Hideable>
                  <Validation comparison={comparison} />
                  {comparison.models.length > 1 && <NestedTable comparison={comparison} />}
                </div>
                <OverlaidFits request={request} />
              </div>
              <CoefficientsTable comparison={comparison} />
            </>
          )
        }
      </Answered>
    </>
  );
}
