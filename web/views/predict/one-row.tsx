import { useMemo } from "preact/hooks";
import { unitOf } from "../../document/document";
import { isSlid } from "../../document/new-rows";
import type { ResultCell } from "../../export/results";
import { formatPercent, withUnit } from "../../text/numbers";
import {
  estimatePhrase,
  intervalSentences,
  type Limits,
  ownScaleSentence,
  spreadOf,
} from "../../text/prediction";
import { Chip, Choose } from "../controls";
import { LinkedFigure } from "../linking";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { Words } from "../words";
import { Arithmetic } from "./arithmetic";
import {
  centresOf,
  type PartProps,
  type PredictPanelProps,
  responseOf,
  usePredicting,
} from "./basics";
import { Cloud, ExtrapolationWarning } from "./extrapolation";
import { IntervalKey, ValueCaveat } from "./interval-key";
import { alongOf, dotsOf, type OneRowAnswer, oneRowOf } from "./one-row-answer";
import { curvePlot } from "./prediction-plots";

type Props = PartProps & { answer: OneRowAnswer };

function Picture({ answer, basics, request }: Props) {
  const { units } = useStore().document.value;
  const [predicting, change] = usePredicting();
  const along = alongOf(basics, predicting);
  const dots = useAnswer(request, (ask) => dotsOf(ask, basics, along), [along]).value;
  const { ownScale, wholeFit } = predicting;
  const plot = useMemo(
    () => curvePlot(answer, dots, ownScale, { units }),
    [answer, dots, ownScale, units],
  );
  if (!along) return null;
  const { inputs, offers } = basics;
  const notes = [
    inputs.length > 1 && "The other predictors are held at the new row’s values.",
    isSlid(along) && "The fit is dashed where it is an extrapolation.",
    isSlid(along) && answer.band && "The thin lines hold the whole fit at once.",
  ];
  return (
    <figure>
      <div class="predict-plot">{plot && <LinkedFigure plot={plot} />}</div>
      <figcaption class="chips">
        <IntervalKey basics={basics} />
        {offers.includes("linear") && offers.includes("bands") && (
          <Chip on={wholeFit} onChange={(on) => change({ wholeFit: on })}>
            Simultaneous band
          </Chip>
        )}
        {answer.own && (
          <Chip on={ownScale} onChange={(on) => change({ ownScale: on })}>
            On the scale of {answer.own.response}
          </Chip>
        )}
        {inputs.length > 1 && (
          <Choose
            label="Along"
            value={along.name}
            choices={inputs.map(({ name }) => [name, name])}
            onChange={(name) => change({ along: name })}
          />
        )}
        <p class="hint">{notes.filter(Boolean).join(" ")}</p>
      </figcaption>
    </figure>
  );
}

function Intervals(props: Props) {
  const { prediction, band, own, working, basics } = props.answer;
  const { level } = basics.structure;
  const response = responseOf(basics);
  const [centre, ownCentre] = centresOf(props);
  const rowsOf = (
    name: string,
    of: string,
    [usual, whole]: (Limits | undefined)[],
    isOwn = false,
  ) => {
    if (!usual) return [];
    const { estimate, confLow, confHigh, predLow, predHigh } = usual;
    const shown = { estimate, stdError: spreadOf(usual) };
    const row = (title: string, error: number | null, low: number | null, high: number | null) =>
      [title, shown, isOwn ? "" : error, { low, high }] as ResultCell[];
    return [
      row(
        `${of.replace(/^./, (first) => first.toUpperCase())} of ${name}`,
        prediction.stdError,
        confLow,
        confHigh,
      ),
      ...(whole
        ? [row("… simultaneously", prediction.stdError, whole.confLow, whole.confHigh)]
        : []),
      ...(predLow === null ? [] : [row(`One new ${name}`, working.newError, predLow, predHigh)]),
    ];
  };
  return (
    <ResultTable
      title="Prediction"
      headings={["For", "Estimate", "SE", `${formatPercent(level, 6)} interval`]}
      rows={[
        ...rowsOf(response, centre, [prediction, band]),
        ...(own ? rowsOf(own.response, ownCentre, own.table, true) : []),
      ]}
    />
  );
}

function Reading(props: Props) {
  const document = useStore().document.value;
  const { basics, prediction, own, texts, band } = props.answer;
  const { level } = basics.structure;
  const response = responseOf(basics);
  const [centre, ownCentre] = centresOf(props);
  const words = {
    level,
    digits: document.digits,
    unitOf: (name: string) =>
      unitOf(document, name) === name ? undefined : unitOf(document, name),
  };
  const predicted = { response, centre, limits: prediction };
  const sentences = intervalSentences(predicted, words);
  const [limits] = own?.table ?? [];
  if (own && limits)
    sentences.push(ownScaleSentence({ response: own.response, centre: ownCentre, limits }, words));
  if (band) {
    sentences.push([
      "The simultaneous interval is wider, since it holds together with those of every other possible row (Working and Hotelling).",
    ]);
  }
  return (
    <section class="reading" aria-label="The prediction in numbers and words">
      <p class="predicted" role="status">
        {basics.inputs.map(({ name, levels }, p, { length }) => (
          <>
            {p === 0 ? "At " : p < length - 1 ? ", " : " and "}
            <var>{name}</var> ={" "}
            {withUnit(texts[p] ?? "", levels.length > 0 ? undefined : words.unitOf(name))}
          </>
        ))}
        {basics.inputs.length > 0 ? ", the" : "The"} predicted{" "}
        {centre === "probability" && "probability of "}
        <Words sentence={[{ name: response }, " is ", ...estimatePhrase(predicted, words), "."]} />
      </p>
      <ExtrapolationWarning answer={props.answer} />
      <Intervals {...props} />
      <Hideable part="sentences">
        <div class="meaning">
          {sentences.map((sentence) => (
            <p>
              <Words sentence={sentence} />
            </p>
          ))}
        </div>
        <ValueCaveat {...props} />
      </Hideable>
    </section>
  );
}

export function OneRow({ basics, request, rows }: PredictPanelProps) {
  const { digits } = useStore().document.value;
  const [predicting] = usePredicting();
  const {
    value: answer,
    error,
    request: answered,
  } = useAnswer(request, (ask) => oneRowOf(ask, basics, rows, predicting), [
    rows,
    predicting.along,
    predicting.wholeFit,
  ]);
  if (error) {
    return (
      <p class="message problem" role="alert">
        {error.message}
      </p>
    );
  }
  if (!answer || !answered) return null;
  const props = { answer, basics: answer.basics, request: answered };
  if (answer.prediction.estimate === null) {
    return <p class="message caution">The model has no prediction for this row.</p>;
  }
  return (
    <div class="one-row">
      <div>
        <Picture {...props} />
        {answer.cloud && <Cloud answer={answer} request={answered} />}
      </div>
      <div>
        <Reading {...props} />
        <Hideable part="numbers">
          <Arithmetic answer={answer} digits={digits} />
        </Hideable>
      </div>
    </div>
  );
}
