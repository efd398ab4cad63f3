import { type CompareSettings, stepwiseQueryOf } from "../../document/compare";
import type { Result } from "../../engine/core";
import { Button } from "../button";
import { Choose } from "../controls";
import { NumberField } from "../number-field";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { Slider } from "../slider";
import { useAnswer } from "../use-answer";
import { criterionCell, shareCell } from "./comparison-tables";
import { Answered, Drawing } from "./parts";
import { stepsPlot } from "./pictures";
import { type SearchProps, SubsetButtons } from "./searching";
import { useCompare } from "./use-compare";
import { measures, moveText, stepSentence } from "./wording";

const directions = [
  ["both", "Both ways"],
  ["forward", "Forward"],
  ["backward", "Backward"],
] as const;
const starts = [
  ["empty", "No terms"],
  ["full", "All terms"],
] as const;
const criteria = [
  ["aic", "AIC"],
  ["bic", "BIC"],
  ["f", "Partial F"],
] as const;
const partialF = ["F", "The partial F of the term, given the others in the model"] as const;

function Rules() {
  const { compare, change } = useCompare();
  const { direction, criterion } = compare;
  const set =
    <Key extends keyof CompareSettings>(key: Key) =>
    (value: CompareSettings[Key]) =>
      change({ [key]: value, step: undefined });
  const threshold = (key: "fEnter" | "fRemove", label: string) => (
    <NumberField label={label} value={compare[key]} min={0} max={1e6} onChange={set(key)} />
  );
  return (
    <div class="compare-controls no-report">
      <Choose
        label="Direction"
        value={direction}
        choices={directions}
        onChange={set("direction")}
      />
      {direction === "both" && (
        <Choose label="Start with" value={compare.start} choices={starts} onChange={set("start")} />
      )}
      <Choose label="Judge by" value={criterion} choices={criteria} onChange={set("criterion")} />
      {criterion === "f" && direction !== "backward" && threshold("fEnter", "F to enter")}
      {criterion === "f" && direction !== "forward" && threshold("fRemove", "F to remove")}
    </div>
  );
}

function Replay({ step, count }: { step: number; count: number }) {
  const { show } = useCompare();
  const go = (to: number) => show({ step: to < count ? Math.max(to, 0) : undefined });
  return (
    <div class="buttons replay no-report">
      <Button off={step === 0} onClick={() => go(step - 1)}>
        Back
      </Button>
      <Slider label="Step" min={0} max={count} value={step} onChange={go} />
      <Button off={step === count} onClick={() => go(step + 1)}>
        Next
      </Button>
    </div>
  );
}

/** `rules` are those that `walk` followed. */
function Steps({ walk, rules }: { walk: Result<"stepwise">; rules: CompareSettings }) {
  const { document, compare } = useCompare();
  const { digits } = document;
  const { steps, stages } = walk;
  const step = Math.min(compare.step ?? steps.length, steps.length);
  const [stage, next] = [stages[step], steps[step]];
  if (!stage) return null;
  const byF = rules.criterion === "f";
  const measure = rules.criterion === "bic" ? "bic" : "aic";
  const models = stages.map(({ model }) => model);
  return (
    <div class="compare-columns">
      <div class="compare-stack">
        {steps.length > 0 && <Replay step={step} count={steps.length} />}
        <div class="compare-stack step-account" aria-live="polite">
          <p>
            <b>{step === 0 ? "At the start" : `After step ${step} of ${steps.length}`}:</b>{" "}
            <code>{stage.model.formula}</code> <SubsetButtons subset={stage.model} />
          </p>
          <Hideable part="sentences">
            <p class="compare-sentence">{stepSentence(rules, stage.model, next, digits)}</p>
          </Hideable>
        </div>
        {stage.moves.length > 0 && (
          <ResultTable
            title="The best moves from here"
            captioned
            headings={[
              "Move",
              ["df", "The coefficients that it adds or removes"],
              byF ? partialF : [`${measures[measure][0]} after it`, measures[measure][1]],
            ]}
            rows={stage.moves.map((move) => [
              moveText(move),
              { count: move.df },
              byF ? move.value : criterionCell(move.value, digits),
            ])}
            marked={[stage.moves.findIndex(({ term }) => term === next?.term)]}
          />
        )}
      </div>
      <div class="compare-stack">
        <Drawing from={[walk, step]} draw={() => stepsPlot(models, measure, step)}>
          Each step looks only one move ahead, so the search can miss the best subset.
        </Drawing>
        <ResultTable
          title="Steps"
          captioned
          headings={["Step", ...(byF ? [partialF] : []), measures[measure], measures.adjRSquared]}
          rows={models.map((model, i) => {
            const move = steps[i - 1];
            return [
              move ? `${i}. ${moveText(move)}` : "Start",
              ...(byF ? [move ? move.value : ""] : []),
              criterionCell(model[measure], digits),
              shareCell(model.adjRSquared, digits),
            ];
          })}
          marked={[step]}
        />
      </div>
    </div>
  );
}

export function Stepwise({ request }: SearchProps) {
  const { compare: rules } = useCompare();
  const query = stepwiseQueryOf(rules);
  const answer = useAnswer(
    request,
    async (ask) => ({ rules, walk: await ask.model.stepwise(query) }),
    [JSON.stringify(query)],
  );
  return (
    <>
      <Rules />
      <Answered answer={answer}>{(shown) => <Steps {...shown} />}</Answered>
    </>
  );
}
