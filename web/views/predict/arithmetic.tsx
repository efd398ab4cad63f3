// The working of one prediction, with as many digits as it takes to add up.

import { range, sum } from "d3-array";
import { numberShownBy } from "../../export/results";
import { formatInterval, formatNumber, formatPercent } from "../../text/numbers";
import { Phrase } from "../access/label";
import { ResultTable } from "../result-table";
import type { OneRowAnswer } from "./one-row-answer";

type Rounding = (value: number) => number;

const roundingTo = (places: number) => (value: number) =>
  numberShownBy(formatNumber(value, places));

/** The fewest digits at which `work`, on the numbers as they are shown, gives the same results. */
function digitsToAddUp(work: (rounded: Rounding) => string, digits: number): number {
  const exact = work((value) => value);
  return range(digits, 15).find((places) => work(roundingTo(places)) === exact) ?? 15;
}

const mostTypedDigits = 8;

/** A value such as a typed 1923.5 is never rounded. */
const isShort = (x: number) => roundingTo(mostTypedDigits)(x) === roundingTo(13)(x);

function Products({ answer, digits }: { answer: OneRowAnswer; digits: number }) {
  const { basics, working, prediction } = answer;
  const total = prediction.link ?? prediction.estimate;
  if (total === null) return null;
  const terms = working.columns.flatMap((x, k) => {
    const { term = "", estimate = null } = basics.coefficients[k] ?? {};
    return estimate === null ? [] : [{ term, b: estimate, x: x ?? NaN }];
  });
  const { offset } = basics.structure;
  if (offset !== null) terms.push({ term: `offset ${offset}`, b: 1, x: working.offset });
  const sumText = (rounded: Rounding) =>
    formatNumber(
      sum(terms, ({ b, x }) => rounded(rounded(b) * (isShort(x) ? x : rounded(x)))),
      digits,
    );
  const places = digitsToAddUp(sumText, digits);
  const cell = (value: number, shown = value) => ({ value, text: formatNumber(shown, places) });
  const written = roundingTo(places);
  return (
    <ResultTable
      title="The prediction, term by term"
      headings={["Term", "Coefficient", "× value", "= product"]}
      rows={[
        ...terms.map(({ term, b, x }) => [
          { term },
          cell(b),
          isShort(x) ? { value: x, text: formatNumber(x, mostTypedDigits) } : cell(x),
          cell(b * x, written(b) * (isShort(x) ? x : written(x))),
        ]),
        ["Sum", "", "", total],
      ]}
      marked={[terms.length]}
    />
  );
}

/** Such as "5.8 ± 3.182 × 0.9381 = 2.815 to 8.785". */
function limitsText(centre: number, multiplier: number, error: number, digits: number): string {
  const limits = (rounded: Rounding) => {
    const reach = rounded(multiplier) * rounded(error);
    return formatInterval(rounded(centre) - reach, rounded(centre) + reach, digits);
  };
  const places = digitsToAddUp(limits, digits);
  const [c, m, e] = [centre, multiplier, error].map((value) => formatNumber(value, places));
  return `${c} ± ${m} × ${e} = ${limits(roundingTo(places))}`;
}

function rootText(sigma: number, error: number, digits: number): string {
  const root = (rounded: Rounding) =>
    formatNumber(Math.hypot(rounded(sigma), rounded(error)), digits);
  const places = digitsToAddUp(root, digits);
  return `√(${formatNumber(sigma, places)}² + ${formatNumber(error, places)}²) = ${root(roundingTo(places))}`;
}

const inverseLinks: Record<string, (sum: string) => string> = {
  log: (z) => `exp(${z})`,
  logit: (z) => `1 / (1 + exp(−(${z})))`,
  probit: (z) => `Φ(${z})`,
};

export function Arithmetic({ answer, digits }: { answer: OneRowAnswer; digits: number }) {
  const { prediction, working, basics } = answer;
  const { link, level, dfTests } = basics.structure;
  const { multiplier, sigma, newError } = working;
  const centre = prediction.link ?? prediction.estimate;
  const error = prediction.link === null ? prediction.stdError : prediction.linkStdError;
  const inverse = inverseLinks[link];
  const lines: [string, string][] = [];
  if (inverse && centre !== null) {
    const mean = formatNumber(prediction.estimate, digits);
    lines.push(["Back from the link", `${inverse(formatNumber(centre, digits + 2))} = ${mean}`]);
  }
  if (centre !== null && error && multiplier !== null) {
    const letter = dfTests === null ? "z" : `t on ${formatNumber(dfTests, digits)} df`;
    lines.push(
      [`${formatPercent(level, 6)} multiplier`, `${letter} = ${formatNumber(multiplier, digits)}`],
      [
        inverse ? "Limits, before going back" : "Confidence interval",
        limitsText(centre, multiplier, error, digits),
      ],
    );
    if (sigma !== null && newError !== null) {
      lines.push(
        ["SE of a new value", `√(s² + SE²) = ${rootText(sigma, error, digits)}`],
        ["Prediction interval", limitsText(centre, multiplier, newError, digits)],
      );
    }
  }
  const isLinear = basics.offers.includes("linear");
  if (lines.length === 0 && !isLinear) return null;
  return (
    <section class="arithmetic" aria-label="The arithmetic">
      <h3>The arithmetic</h3>
      {isLinear && <Products answer={answer} digits={digits} />}
      <dl>
        {lines.map(([name, text]) => (
          <>
            <dt>
              <Phrase text={name} />
            </dt>
            <dd>{text}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}
