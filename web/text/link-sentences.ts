// What a fit with a link says: in odds ratios, rate ratios and probabilities.
import type { Result } from "../engine/core";
import type { Coefficient, Summary } from "../engine/model";
import {
  againstReference,
  byPredictor,
  caseEnding,
  changePhrase,
  type Finding,
  type Statement,
  statementOf,
  stepText,
} from "./findings";
import {
  formatInterval,
  formatNumber,
  formatPercent,
  formatPRelation,
  formatShare,
} from "./numbers";
import { eventText } from "./outcomes";
import { interceptSentence, type Sentence, type Wording } from "./sentences";

/** `against` is the level of a multinomial response that the odds are taken against. */
function subjectOf({ structure: { link, offset, response } }: Wording, against?: string) {
  const event = [{ name: response.text }, response.level === null ? "" : ` = ${response.level}`];
  if (link === "logit") {
    const words = ["odds of ", ...event, against === undefined ? "" : ` rather than ${against}`];
    return { article: "", words, is: "are" };
  }
  if (link === "probit") return { article: "a ", words: ["probit of ", ...event], is: "is" };
  return offset === null
    ? { article: "an ", words: ["average ", ...event], is: "is" }
    : { article: "a ", words: ["rate of ", ...event], is: "is" };
}

function leadOf(finding: Finding, wording: Wording, against?: string): [string, ...Sentence] {
  const { article, words, is } = subjectOf(wording, against);
  const name = { name: finding.predictor };
  if (finding.kind === "difference") return [...againstReference(finding), ...words, ` ${is}`];
  const step = `increase of ${stepText(finding, wording)} in `;
  return finding.kind === "localSlope"
    ? [`the slope changes along the curve. Per ${step}`, name, ", the ", ...words, ` ${is}`]
    : [`each ${step}`, name, ` is associated with ${article}`, ...words, ` that ${is}`];
}

/** Such as "2.9 times as high (95% CI 1.4 to 6.1)". */
function ratioPhrase({ estimate, low, high }: Finding["change"], wording: Wording): Sentence {
  const { structure, digits } = wording;
  const times = formatNumber(estimate, digits + Math.max(0, nearness(estimate) - 1));
  const interval = ` (${formatPercent(structure.level, 6)} CI ${formatInterval(low, high, digits)})`;
  return [
    { figure: estimate === 1 ? "the same" : `${times} times as high` },
    low === null ? "" : interval,
  ];
}

/** The number of places in which a ratio is still 1. */
const nearness = (ratio: number) => Math.min(9, Math.floor(-Math.log10(Math.abs(ratio - 1))));

function caseOf(finding: Finding, wording: Wording): Sentence {
  const { ratio, means, kind } = finding;
  const [before, after] = Array.from(means, (mean) =>
    formatShare(mean, Math.max(2, wording.digits - 2)),
  );
  const hasShares = wording.structure.link !== "log" && kind !== "localSlope" && before !== after;
  return [
    ...(ratio ? ratioPhrase(ratio, wording) : changePhrase(finding, wording)),
    ...caseEnding(finding, wording),
    hasShares ? `, or a probability of ${after} against ${before}` : "",
  ];
}

export function linkStatements(findings: readonly Finding[], wording: Wording, against?: string) {
  const unitless = {
    ...wording,
    unitOf: (name: string) =>
      name === wording.structure.response.text ? undefined : wording.unitOf(name),
  };
  return byPredictor(findings).map((own): Statement => {
    const [first] = own;
    const cases = own.map((finding) => caseOf(finding, unitless));
    return statementOf(leadOf(first, unitless, against), cases, first.othersFixed);
  });
}

const scales = { identity: "", logit: "log odds of", probit: "probit of", log: "log of the mean" };

export function linkInterceptSentence(
  intercept: Coefficient,
  baseline: Result<"baseline">,
  wording: Wording,
): Sentence {
  const { structure, digits } = wording;
  const response = { ...structure.response, text: eventText(structure.response) };
  const sentence = interceptSentence(intercept, baseline, {
    ...wording,
    centre: scales[structure.link],
    structure: { ...structure, response },
  });
  if (!baseline || baseline.at.some(({ outside }) => outside)) return sentence;
  const what = structure.link === "log" ? "mean" : "probability";
  return [...sentence, ` That is a ${what} of ${formatShare(baseline.mean, digits - 1)}.`];
}

export function devianceSentence(summary: Summary, { structure, digits }: Wording): Sentence {
  const { pseudoRSquared, lrStatistic, lrPValue, dfModel } = summary;
  if (pseudoRSquared == null || lrStatistic == null) return [];
  const test =
    structure.dfTests === null
      ? `χ²(${dfModel}) = ${formatNumber(lrStatistic, digits)}`
      : `F(${dfModel}, ${structure.dfTests}) = ${formatNumber(lrStatistic / dfModel, digits)}`;
  return [
    "The predictors account for ",
    { figure: formatPercent(pseudoRSquared, digits - 1) },
    ` of the null deviance: ${test}, p\u00a0${formatPRelation(lrPValue, digits, "\u00a0")}.`,
  ];
}
