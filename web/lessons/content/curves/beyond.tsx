// A fit to the first part of a summer, carried on to its last day.
import { useSignal } from "@preact/signals";
import { range } from "d3-array";
import { useMemo } from "preact/hooks";
import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Layer, Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatInterval, formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Chip } from "../../../views/controls";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";
import { degreeOf, polynomial } from "./polynomial";

/** The data has a row for each day from 1 May to 30 September. */
const lastDay = 153;
const degrees = [1, 2, 3, 4];
const temperatures = [30, 130] as const;

const formulaOf = (degree: number) => polynomial("temperature", "day", degree);
const upTo = (day: number) => ({ excluded: range(day + 1, lastDay + 1) });

export const earlySummer = (): ExplorerDocument => ({
  ...exampleDocument("ozone"),
  computed: [{ name: "day", expression: "as.numeric(date) - min(as.numeric(date)) + 1" }],
  formula: formulaOf(1),
  ...upTo(85),
});

async function carriedOn(ask: Ask, document: ExplorerDocument) {
  const whole = ({ model }: Ask) => model.effect({ predictor: "day", reach: [1, lastDay] });
  const [fit, effect, { table }, { columns }, rivals] = await Promise.all([
    fittedOf(ask),
    whole(ask),
    ask.model.predict({ rows: { day: [lastDay] } }),
    askOf({ ...document, excluded: [] }).table.points({ columns: ["day", "temperature"] }),
    Promise.all(degrees.map((degree) => whole(askOf({ ...document, formula: formulaOf(degree) })))),
  ]);
  const [days = [], later = []] = columns.map((column) => column.slice(fit.summary.n));
  return {
    fit: { ...fit, picture: { ...fit.picture, effect } },
    rivals: rivals.flatMap(({ curves }) => curves),
    last: table[0],
    actual: columns[1]?.at(-1) ?? NaN,
    days,
    later,
  };
}

function outcomeOf({ last, actual }: Awaited<ReturnType<typeof carriedOn>>): string {
  const holds = actual >= (last?.predLow ?? NaN) && actual <= (last?.predHigh ?? NaN);

  return holds
    ? "The interval holds it this time, but the fitted days could not have promised that."
    : "The interval misses it. An interval allows for noise, and not for the shape being wrong.";
}

export function Beyond() {
  const store = useStore();
  const document = store.document.value;
  const isRevealed = useSignal(false);
  const { value } = useAnswer("model", (ask) => carriedOn(ask, document));
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { y, layers } = fittedPlot(value.fit, document, { predictionBand: true });
    const { n } = value.fit.summary;
    return {
      summary: `Temperature by day, with a curve fitted to the first ${n} days and carried on to day ${lastDay}.`,
      x: { title: "Day, from 1 May to 30 September", domain: [0, lastDay + 2] },
      y: { ...y, domain: temperatures },
      layers: [
        ...value.rivals.map(
          ({ x, bands }): Layer => ({ mark: "line", role: "path", x, y: bands.estimate }),
        ),
        ...layers,
        { mark: "marker", role: "guide", x: n + 0.5, label: "end of the data" },
        ...(isRevealed.value ? [spots(value.days, value.later, 1)] : []),
      ],
    };
  }, [value, isRevealed.value]);
  const last = value?.last;
  return (
    <Scene
      intro={
        <p>
          New York warmed through the early summer of 1973. Carry that on to 30 September, which is{" "}
          <em>extrapolation</em>. Try each curve, decide which you would trust, and then see what
          happened.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Choices
            label="Degree"
            value={degreeOf(document.formula)}
            choices={degrees.map((degree) => [degree, String(degree)])}
            onChange={(degree) => store.change({ formula: formulaOf(degree) })}
          />
          <Dial
            label="Days fitted"
            min={60}
            max={140}
            step={1}
            value={lastDay - document.excluded.length}
            onChange={(day) => store.preview(upTo(day))}
          />
          <div>
            <Chip on={isRevealed.value} onChange={(on) => (isRevealed.value = on)}>
              Show what happened
            </Chip>
          </div>
        </>
      }
      readouts={
        last && [
          ["Predicted", `${formatNumber(last.estimate, 2)} °F`],
          ["95% interval", formatInterval(last.predLow, last.predHigh, 2)],
          ["Actual", isRevealed.value ? `${formatNumber(value.actual)} °F` : "?"],
        ]
      }
      notice={
        value &&
        (isRevealed.value ? (
          <p>
            The last day reached <N value={value.actual} /> °F. {outcomeOf(value)} You knew that
            autumn would come. Outside the data, knowledge of the subject is all there is to go on.
          </p>
        ) : (
          <p>
            All four curves run through the points, which hold them in place. Beyond the points,
            each follows its own formula, and nothing in the data says which is right.
          </p>
        ))
      }
    />
  );
}
