import {
  findingSentence,
  interceptSentence,
  rSquaredSentence,
  type Sentence,
  sigmaSentence,
  type Wording,
} from "../../text/sentences";
import { Words } from "../words";
import type { Report } from "./report";

const findingsAtFirst = 6;

const paragraph = (sentence: Sentence) =>
  sentence.length > 0 && (
    <p>
      <Words sentence={sentence} />
    </p>
  );

/** The fit in sentences. */
export function Meaning({ report, wording }: { report: Report; wording: Wording }) {
  const { findings, coefficients, baseline, summary, structure } = report;
  // A constant response has no slopes to speak of, and its warning says so.
  if (summary.rSquared === null) return null;
  const sentences = findings.findings.map((finding) => findingSentence(finding, wording));
  const [intercept] = summary.uncentred ? [] : coefficients;
  const bends = findings.findings.some(({ at }) => at.length > 0);
  const spread = sigmaSentence(summary, wording);
  const explained = rSquaredSentence(summary, wording);
  return (
    <div class="meaning">
      {bends && structure.predictors.length > 0 && (
        <p class="hint">
          In a curve or an interaction no one coefficient is “the slope”, so here it is at chosen
          values.
        </p>
      )}
      {sentences.slice(0, findingsAtFirst).map(paragraph)}
      {sentences.length > findingsAtFirst && (
        <details>
          <summary>{sentences.length - findingsAtFirst} more</summary>
          {sentences.slice(findingsAtFirst).map(paragraph)}
          {findings.partial && <p class="hint">The table has the rest.</p>}
        </details>
      )}
      {intercept && paragraph(interceptSentence(intercept, baseline, wording))}
      {paragraph(explained.length > 0 ? [...explained, " ", ...spread] : spread)}
    </div>
  );
}
