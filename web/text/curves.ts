// What a fitted curve says, in words.
import type { Result } from "../engine/core";
import { formatApart, formatDay, withUnit } from "./numbers";
import { type Sentence, settingsPhrase, type Wording } from "./sentences";

type Curve = Result<"effect">["curves"][number];

/** A turn smaller than this share of the curve's whole range is passed over. */
const leastTurn = 0.1;
const mostTurns = 3;

/** The positions of its ends, and of its clear peaks and troughs between them. */
function turnsOf(y: Float64Array): number[] {
  const least = leastTurn * (Math.max(...y) - Math.min(...y));
  const turns = [0];
  let [extreme, way] = [0, 0];
  for (const [i, value] of y.entries()) {
    const change = value - Number(y[extreme]);
    if (way * change > 0) extreme = i;
    else if (Math.abs(change) > least) {
      if (way !== 0) turns.push(extreme);
      [extreme, way] = [i, Math.sign(change)];
    }
  }
  return [...turns, y.length - 1];
}

/** Such as "As x goes from 0 to 9, the average y rises from 2 to 7 (near x = 4), then falls to 3." */
export function curveSentence(
  predictor: string,
  { x, bands: { estimate: y } }: Curve,
  held: Result<"effect">["held"],
  wording: Wording,
): Sentence {
  const { response, predictors } = wording.structure;
  const span = Math.max(...y) - Math.min(...y);
  if (!(span > 0)) return [];
  const digits = Math.min(3, wording.digits);
  const isDate = predictors.find(({ name }) => name === predictor)?.isDate;
  const place = (i: number) =>
    isDate
      ? formatDay(Number(x[i]))
      : withUnit(
          formatApart(x[i], (Number(x.at(-1)) - Number(x[0])) / 5, digits),
          wording.unitOf(predictor),
        );
  const height = (i: number) => ({
    figure: withUnit(formatApart(y[i], span / 5, digits), wording.unitOf(response.text)),
  });
  const turns = turnsOf(y);
  const legs = turns.slice(1).flatMap((to, k): Sentence => {
    const from = Number(turns[k]);
    const way = Number(y[to]) > Number(y[from]) ? "rises" : "falls";
    return [
      ...(k === 0 ? [` ${way} from `, height(from)] : [`, then ${way}`]),
      " to ",
      height(to),
      to < y.length - 1 ? ` near ${place(to)}` : "",
    ];
  });
  const waves = [
    " rises and falls several times, between ",
    height(y.indexOf(Math.min(...y))),
    " and ",
    height(y.indexOf(Math.max(...y))),
  ];
  return [
    "As ",
    { name: predictor },
    ` goes from ${place(0)} to ${place(x.length - 1)}, the average `,
    { name: response.text },
    ...(turns.length > mostTurns + 2 ? waves : legs),
    ...(held.length === 1 ? [", where ", ...settingsPhrase(held, wording)] : []),
    held.length > 1 ? ", with the others at their typical values." : ".",
  ];
}
