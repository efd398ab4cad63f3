import type { Offer } from "../../engine/model";
import type { Report } from "../../engine/report";
import { findingStatements, type Statement } from "../../text/findings";
import {
  interceptSentence,
  rSquaredSentence,
  type Sentence,
  sigmaSentence,
  type Wording,
} from "../../text/sentences";
import { Words } from "../words";

const statementsAtFirst = 5;

export const paragraph = (sentence: Sentence) =>
  sentence.length > 0 && (
    <p>
      <Words sentence={sentence} />
    </p>
  );

export const statement = ({ lead, cases }: Statement) => (
  <>
    {paragraph(lead)}
    {cases.length > 0 && (
      <ul>
        {cases.map((sentence) => (
          <li>
            <Words sentence={sentence} />
          </li>
        ))}
      </ul>
    )}
  </>
);

export const Statements = ({
  statements,
  partial,
}: {
  statements: Statement[];
  partial: boolean;
}) => (
  <>
    {statements.slice(0, statementsAtFirst).map(statement)}
    {statements.length > statementsAtFirst && (
      <details>
        <summary>More predictors</summary>
        {statements.slice(statementsAtFirst).map(statement)}
      </details>
    )}
    {partial && <p class="hint">There are too many to word them all. The table has the rest.</p>}
  </>
);

/** The fit in sentences. */
export function Meaning({ report, wording }: { report: Report; wording: Wording }) {
  const { findings, coefficients, baseline, summary } = report;
  // A constant response has no slopes to speak of, and its warning says so.
  if (!findings || (report.offers.includes("leastSquares") && summary.rSquared === null))
    return null;
  const statements = findingStatements(findings.findings, wording);
  const [intercept] = summary.uncentred ? [] : coefficients;
  // Under these models of the errors, s is not the scatter about the fit.
  const has = (offer: Offer) => report.offers.includes(offer);
  const isOtherScale = has("forecast") || (has("sumsOfSquares") && !has("valueIntervals"));
  const spread = isOtherScale ? [] : sigmaSentence(summary, wording);
  const explained = rSquaredSentence(summary, wording);
  return (
    <div class="meaning">
      <Statements statements={statements} partial={findings.partial} />
      {intercept && paragraph(interceptSentence(intercept, baseline, wording))}
      {paragraph(explained.length > 0 ? [...explained, " ", ...spread] : spread)}
    </div>
  );
}
