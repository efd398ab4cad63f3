// What a test of a mean or a correlation found, in plain words.
import type { Result } from "../../../engine/core";
import { isSignificant } from "../../../text/conclusions";
import {
  formatApart,
  formatInterval,
  formatNumber,
  formatPercent,
  formatPValue,
  formatShare,
  listed,
} from "../../../text/numbers";
import type { Sentence } from "../../../text/sentences";

export type ColumnTest = Result<"meanTest">;

interface Style {
  level: number;
  digits: number;
}

const interval = ({ confLow, confHigh }: ColumnTest, { level, digits }: Style) =>
  confLow === null || confLow === confHigh
    ? ""
    : ` (${formatPercent(level, 6)} CI ${formatInterval(confLow, confHigh, digits)})`;

function verdict({ pValue }: ColumnTest, { level, digits }: Style, claim: string): string {
  const p = formatPValue(pValue, digits);
  const found = isSignificant(pValue, level) ? "evidence" : "not enough evidence";
  return ` At the ${formatPercent(1 - level, 6)} level, there is ${found} that ${claim} (p\u00a0${p.startsWith("<") ? p : `=\u00a0${p}`}).`;
}

export function meanSentence(
  test: ColumnTest,
  column: string,
  mean: number,
  style: Style,
): Sentence {
  return [
    "The mean of ",
    { name: column },
    " is ",
    { figure: formatApart(test.estimate, test.stdError, style.digits) },
    `${interval(test, style)}.`,
    test.pValue === null
      ? " The values do not vary, so there is nothing to test."
      : verdict(test, style, `the population mean differs from ${formatNumber(mean, 15)}`),
  ];
}

export function correlationSentence(
  test: ColumnTest,
  [first = "", second = ""]: string[],
  given: string[],
  style: Style,
): Sentence {
  const direction = (test.estimate ?? 0) < 0 ? "negatively" : "positively";
  const found = isSignificant(test.pValue, style.level);
  const claim = `they are ${found ? `${direction} ` : ""}correlated in the population`;
  return [
    given.length > 0
      ? `Allowing for ${listed(given)}, the partial correlation of `
      : "The correlation of ",
    { name: first },
    " and ",
    { name: second },
    " is ",
    { figure: formatShare(test.estimate, style.digits) },
    `${interval(test, style)}.`,
    test.pValue === null
      ? " The points lie exactly on a line, so there is nothing to test."
      : verdict(test, style, claim),
  ];
}
