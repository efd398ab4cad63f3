// The slopes and differences that a fit implies, in words.

import type { Result } from "../engine/core";
import { articleOf } from "./centre";
import { formatInterval, formatNumber, formatPercent, withUnit } from "./numbers";
import { type Sentence, settingsPhrase, type Wording } from "./sentences";

export type Finding = Result<"findings">["findings"][number];

/** Such as "5.3 mpg lower (95% CI 4.2 to 6.5)". */
export function changePhrase({ change, percent }: Finding, wording: Wording): Sentence {
  const { structure, digits } = wording;
  const { text } = structure.response;
  const { estimate, low, high } = percent ?? change;
  const sign = percent ? "%" : "";
  const way = (value: number) => (value < 0 ? "lower" : "higher");
  const size = (value: number) => formatNumber(Math.abs(value), digits) + sign;
  const amount = percent ? size(estimate) : withUnit(size(estimate), wording.unitOf(text));

  let interval = "";
  if (low !== null && high !== null) {
    const limits =
      low < 0 && high > 0
        ? `${size(low)} lower to ${size(high)} higher`
        : (high <= 0
            ? formatInterval(-high, -low, digits)
            : formatInterval(low, high, digits)
          ).replace(/ to |$/g, `${sign}$&`);
    interval = ` (${formatPercent(structure.level, 6)} CI ${limits})`;
  }
  return [{ figure: estimate === 0 ? "the same" : `${amount} ${way(estimate)}` }, interval];
}

export function stepText({ kind, predictor, step, stepIsSd }: Finding, wording: Wording): string {
  if (kind === "logSlope") return `${step}%`;
  const amount = formatNumber(step, wording.digits);
  if (wording.structure.predictors.find(({ name }) => name === predictor)?.isDate) {
    return step === 365.25 ? "1 year" : `${amount} ${step === 1 ? "day" : "days"}`;
  }
  const measured = withUnit(amount, wording.unitOf(predictor));
  return stepIsSd ? `one standard deviation (${measured})` : measured;
}

/** A sentence, or the lead of a list of cases. */
export interface Statement {
  lead: Sentence;
  cases: Sentence[];
}

/** A level such as "8" needs its variable's name beside it. */
const levelPhrase = (predictor: string, level: string): Sentence =>
  /^([-\d.]|TRUE$|FALSE$)/.test(level) ? [{ name: predictor }, ` = ${level}`] : [level];

/** How a sentence on a difference of levels opens, up to its subject. */
export function againstReference({ predictor, reference }: Finding): [string, ...Sentence] {
  const level = levelPhrase(predictor, reference);
  const which = level.length > 1 ? [] : [" of ", { name: predictor }];
  return ["compared with ", ...level, ", the reference level", ...which, ", the "];
}

/** It starts in lower case, since something may come before it. */
function leadOf(finding: Finding, subject: Sentence, wording: Wording): [string, ...Sentence] {
  const name = { name: finding.predictor };
  if (finding.kind === "difference") return [...againstReference(finding), ...subject, " is"];
  const step = stepText(finding, wording);
  if (finding.kind === "localSlope") {
    return [
      "the slope changes along the curve. Per increase of ",
      step,
      " in ",
      name,
      ", the ",
      ...subject,
      " is",
    ];
  }
  const article = `${articleOf(String(subject[0]))} `;
  return [
    `each increase of ${step} in `,
    name,
    " is associated with ",
    article,
    ...subject,
    " that is",
  ];
}

const capitalised = ([first, ...rest]: [string, ...Sentence]): Sentence => [
  first.charAt(0).toUpperCase() + first.slice(1),
  ...rest,
];

/** The level, and the values of other predictors, that a finding is for. */
export function caseEnding({ kind, predictor, level, at }: Finding, wording: Wording): Sentence {
  return [
    ...(kind === "difference" ? [" for ", ...levelPhrase(predictor, level)] : []),
    ...(at.length > 0 ? [" where ", ...settingsPhrase(at, wording)] : []),
  ];
}

/** A lone case completes the lead's sentence. */
export function statementOf(
  lead: [string, ...Sentence],
  cases: Sentence[],
  othersFixed: boolean,
): Statement {
  if (cases.length > 1) {
    return {
      lead: capitalised(
        othersFixed ? ["holding the others fixed, ", ...lead, ":"] : [...lead, ":"],
      ),
      cases,
    };
  }
  const ending = othersFixed ? ", holding the others fixed." : ".";
  return { lead: capitalised([...lead, " ", ...cases.flat(), ending]), cases: [] };
}

/** The findings of each predictor. */
export const byPredictor = (findings: readonly Finding[]) =>
  Array.from(
    new Set(findings.map(({ predictor }) => predictor)),
    (name) => findings.filter(({ predictor }) => predictor === name) as [Finding, ...Finding[]],
  );

/** One statement for each predictor. In a curve or an interaction, it lists the slope case by case. */
export function findingStatements(findings: readonly Finding[], wording: Wording): Statement[] {
  const { text, logarithmOf } = wording.structure.response;
  return byPredictor(findings).map((own) => {
    const [first] = own;
    const subject = first.percent
      ? [`${wording.centre ?? "typical"} `, { name: logarithmOf ?? text }]
      : [`${wording.centre ?? "average"} `, { name: text }];
    const lead = leadOf(first, subject, wording);
    const cases = own.map((one) => [...changePhrase(one, wording), ...caseEnding(one, wording)]);
    return statementOf(lead, cases, first.othersFixed);
  });
}
