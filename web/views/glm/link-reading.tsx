// The equation and the sentences of a model with a link.
import type { ComponentChildren } from "preact";
import type { Report } from "../../engine/report";
import { devianceSentence, linkInterceptSentence, linkStatements } from "../../text/link-sentences";
import type { Wording } from "../../text/sentences";
import { addendsOf, Expression, Hatted, Sum } from "../fit/equations";
import { paragraph, Statements } from "../fit/meaning";

interface Props {
  report: Report;
  wording: Wording;
}

const mostLevelsWritten = 6;

const notes = {
  identity: "",
  logit: "The logit of a probability p is its log odds, log(p / (1 − p)).",
  probit: "The probit of a probability is the normal z-score that has that area below it.",
  log: "E( ) is the mean count.",
};

export function LinkEquations({ report: { structure, coefficients }, wording }: Props) {
  const { link, response, isSeparated } = structure;
  const [reference, ...others] = response.levels;
  const names = new Set(/[()<>=]/.test(response.text) ? [] : [response.text]);
  const y = <Expression text={response.text} names={names} />;
  const mean = (level: ComponentChildren, isFitted: boolean) => {
    const letter = link === "log" ? "E" : "P";
    return (
      <>
        {isFitted ? <Hatted text={letter}>{letter}</Hatted> : letter}({reference === undefined && y}
        {level !== null && [reference === undefined && " = ", level]})
      </>
    );
  };
  const left = (level: ComponentChildren, isFitted: boolean) =>
    reference === undefined ? (
      <>
        {link} {mean(level, isFitted)}
      </>
    ) : (
      <>
        log({mean(level, isFitted)} / {mean(reference, isFitted)})
      </>
    );
  const { model, note } = addendsOf({ structure, coefficients: [] }, wording.digits);
  const fittedOf = (level: string | null) => {
    const own = coefficients.filter((row) => row.response === null || row.response === level);
    return addendsOf({ structure, coefficients: own }, wording.digits).fitted;
  };
  const levels = reference === undefined ? [response.level] : others;
  return (
    <div class="equations">
      <dl>
        <dt>Model</dt>
        <dd class="model-equation">
          <Sum
            left={left(reference === undefined ? response.level : <var>k</var>, false)}
            terms={model}
          />
        </dd>
        {!isSeparated && levels.length <= mostLevelsWritten && (
          <>
            <dt>Fitted</dt>
            <dd class="fitted-equation" data-several={levels.length > 1 ? "" : undefined}>
              {levels.map((level) => (
                <Sum left={left(level, true)} terms={fittedOf(level)} />
              ))}
            </dd>
          </>
        )}
      </dl>
      <p class="hint">
        {reference === undefined
          ? notes[link]
          : `Each other level k of ${response.text} has coefficients of its own.`}{" "}
        {note}
      </p>
    </div>
  );
}

export function LinkMeaning({ report, wording }: Props) {
  const { structure, findings, levelFindings, coefficients, baseline, summary } = report;
  const [reference, ...others] = structure.response.levels;
  const statements = findings
    ? linkStatements(findings.findings, wording)
    : levelFindings.flatMap((own, k) => {
        const response = { ...structure.response, level: others[k] ?? null };
        const ofLevel = { ...wording, structure: { ...structure, response } };
        return linkStatements(own.findings, ofLevel, reference);
      });
  const [intercept] = findings && structure.columns[0]?.length === 0 ? coefficients : [];
  const hasShares = structure.link !== "log" && Number(findings?.findings.length) > 0;
  return (
    <div class="meaning">
      <Statements
        statements={statements}
        partial={[findings, ...levelFindings].some((some) => some?.partial)}
      />
      {hasShares && (
        <p class="hint">
          A probability changes by different amounts in different places. These start from each
          number’s mean and each other category’s commonest level.
        </p>
      )}
      {intercept && paragraph(linkInterceptSentence(intercept, baseline, wording))}
      {!structure.isSeparated && paragraph(devianceSentence(summary, wording))}
    </div>
  );
}
