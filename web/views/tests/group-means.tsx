import { categoryNames } from "../../document/tests";
import type { Result } from "../../engine/core";
import type { Layer, Plot } from "../../plots/description";
import { namesPhrase } from "../../text/conclusions";
import { formatPercent } from "../../text/numbers";
import { type Sentence, settingsPhrase, type Wording } from "../../text/sentences";
import { Choose } from "../controls";
import { effectPlot } from "../fit/model-plots";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { Comparisons } from "./comparisons";
import { columnOf } from "./pictures";
import {
  type Answered,
  asChoices,
  Conclusion,
  Controls,
  Outcome,
  Picture,
  predictorNamed,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

type Means = Result<"marginalMeans">;

const scaleNames = { identity: "", logit: "log odds", probit: "probit", log: "log" };

function meanTitle({ structure: { link, response } }: Wording): string {
  return `Marginal mean of ${response.text}${scaleNames[link] && `, ${scaleNames[link]} scale`}`;
}

/** A line for each level of the second category, set a little apart so that no interval is hidden. */
function meansPlot({ result: { table }, choices: { factor, by }, wording }: Answered<Means>): Plot {
  const levels = predictorNamed(wording, factor)?.levels ?? [];
  const groups = predictorNamed(wording, by)?.levels ?? [""];
  return {
    summary: `${by ? "Interaction plot of the marginal" : "Marginal"} means by ${factor}${by && ` and ${by}`}, with their intervals.`,
    x: { title: factor, scale: "category", levels },
    y: { title: meanTitle(wording) },
    legend: by ? { title: by, levels: groups } : undefined,
    layers: groups.flatMap((_, g): Layer[] => {
      const rows = table.slice(g * levels.length, (g + 1) * levels.length);
      const x = rows.map((_, i) => i + (0.24 * (g - (groups.length - 1) / 2)) / groups.length);
      const y = columnOf(rows, (row) => row.estimate);
      const low = columnOf(rows, (row) => row.confLow);
      const high = columnOf(rows, (row) => row.confHigh);
      const group = by ? g : undefined;
      const intervals: Layer = { mark: "intervals", x, y, low, high, group };
      return by ? [{ mark: "line", x, y, group }, intervals] : [intervals];
    }),
  };
}

function meansSentence({ table, held, averagedOver }: Means, wording: Wording): Sentence {
  return [
    "Each is the model’s fitted value",
    ...(averagedOver.length
      ? [", averaged equally over the levels of ", ...namesPhrase(averagedOver)]
      : []),
    ...(held.length > 4 ? [", with the numeric predictors at their means"] : []),
    ...(held.length && held.length <= 4
      ? [", where ", ...settingsPhrase(held, wording, " is at its mean of ")]
      : []),
    ".",
    table.some(({ estimate }) => estimate === null)
      ? " A dash is a mean that the data cannot settle, as when a combination of levels has no rows."
      : "",
  ];
}

function MarginalMeans(props: TopicProps) {
  const { factor, by } = props.choices;
  const terms = by ? [factor, by] : [factor];
  const answer = useResult(props, (model) => model.marginalMeans({ terms }), [factor, by]);
  return (
    <Outcome answer={answer}>
      {(shown) => {
        const { result, choices, wording } = shown;
        const percent = formatPercent(wording.structure.level, 6);
        const hasLink = wording.structure.link !== "identity";
        const interacts = predictorNamed(wording, choices.factor)?.interactsWith.includes(
          choices.by,
        );
        const lines = interacts
          ? "Lines that are not parallel show an interaction, which the ANOVA table tests."
          : "The lines are parallel because the model has no interaction between the two.";
        return (
          <>
            <Reading>
              <ResultTable
                title="Marginal means"
                captioned
                headings={[
                  choices.by ? `${choices.factor}, ${choices.by}` : choices.factor,
                  ["Mean", meanTitle(wording)],
                  "SE",
                  `${percent} CI`,
                  ...(hasLink ? [["Response", "On the response’s own scale"] as const] : []),
                ]}
                rows={result.table.map(({ levels, estimate, stdError, response, ...row }) => [
                  levels.join(", "),
                  { estimate, stdError },
                  stdError,
                  { low: row.confLow, high: row.confHigh },
                  ...(hasLink ? [response?.estimate ?? null] : []),
                ])}
              />
              <Conclusion sentence={meansSentence(result, wording)} />
            </Reading>
            <Picture
              from={shown}
              draw={() => meansPlot(shown)}
              caption={
                choices.by
                  ? lines
                  : "Two intervals can overlap although their means differ. The comparisons below settle that."
              }
            />
          </>
        );
      }}
    </Outcome>
  );
}

/** The picture of an analysis of covariance: each group's fit along a number. */
function Covariate(props: TopicProps & { name: string }) {
  const look = useStore().document.value;
  const { name: predictor, choices } = props;
  const answer = useResult(
    props,
    async (model) => ({
      predictor,
      effect: await model.effect({ predictor, by: choices.factor }),
      rows: await model.rows({ columns: ["response", "fitted"] }),
    }),
    [predictor, choices.factor],
  );
  return (
    <Outcome answer={answer}>
      {(shown) => {
        const { effect, rows } = shown.result;
        const along = predictorNamed(shown.wording, shown.result.predictor);
        const by = predictorNamed(shown.wording, shown.choices.factor);
        if (!along || !by) return null;
        const plain = { ...look, predictionBand: false, residualSegments: false };
        const drawn = { structure: shown.model.structure, rows };
        return (
          <div class="test-panels">
            <Picture
              from={shown}
              hiddenWith={[]}
              draw={() => effectPlot({ predictor: along, by, effect }, drawn, plain)}
              caption={`The groups are compared where ${along.name} is at its mean. ${
                by.interactsWith.includes(along.name)
                  ? "Each has its own slope, so the gaps differ elsewhere."
                  : `They share a slope, so the gaps are the same everywhere${shown.wording.structure.link === "identity" ? "" : " on the scale of the link, though not on this one"}.`
              }`}
            />
          </div>
        );
      }}
    </Outcome>
  );
}

export function GroupMeans(props: TopicProps) {
  const { model, choices, choose } = props;
  const categories = categoryNames(model);
  const others = categories.filter((name) => name !== choices.factor);
  const numbers = model.structure.predictors.filter(
    ({ shape }) => shape !== "levels" && shape !== "offset",
  );
  const covariate =
    numbers.find(({ interactsWith }) => interactsWith.includes(choices.factor)) ?? numbers[0];
  return (
    <>
      <Controls>
        <Choose
          label="Compare"
          value={choices.factor}
          choices={asChoices(categories)}
          onChange={(factor) => choose({ factor })}
        />
        {others.length > 0 && (
          <Choose
            label="Split by"
            value={choices.by}
            choices={[["", "nothing"], ...asChoices(others)]}
            onChange={(by) => choose({ by })}
          />
        )}
        <LevelField as="confidence" />
      </Controls>
      <MarginalMeans {...props} />
      <Comparisons {...props} />
      {covariate && model.offers.includes("rows") && <Covariate {...props} name={covariate.name} />}
    </>
  );
}
