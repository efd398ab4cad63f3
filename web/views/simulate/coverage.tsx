// What the samples add up to, in a sentence and a table.
import { counted, formatNumber, formatPercent } from "../../text/numbers";
import type { Sentence } from "../../text/sentences";
import { ResultTable } from "../result-table";
import { useStore } from "../store";
import type { Drawn, Estimand } from "./use-samples";
import { useSimulating } from "./use-simulation";

/** With fewer samples, agreement with the claim says little. */
export const enoughSamples = 100;

export const coverageText = ({ coverage }: Estimand) => `${(100 * coverage).toFixed(1)}%`;

export function coverageSentence({ target, count, level }: Drawn): Sentence {
  const claimed = formatPercent(level, 6);
  const aim = target.kind === "new" ? "the new value" : "the truth";
  const interval = `${claimed} ${target.kind === "new" ? "prediction" : "confidence"} interval`;
  if (count === 1) {
    return [`The one sample’s ${interval} ${target.misses[0] ? "misses" : "holds"} ${aim}.`];
  }
  const verdict = {
    asClaimed:
      count < enoughSamples
        ? "Draw more samples to judge that."
        : `That is within chance of the ${claimed} that it claims.`,
    tooLow: `That is less than the ${claimed} that it claims, by more than chance.`,
    tooHigh: `That is more than the ${claimed} that it claims, by more than chance: it is wider than it need be.`,
  }[target.verdict];
  return [
    `The ${interval} holds ${aim} in `,
    { figure: coverageText(target) },
    ` of ${counted(count, "sample")}, give or take ${formatNumber(100 * target.margin, 2)} points. ${verdict}`,
  ];
}

const verdictWords = { asClaimed: "", tooLow: "too low", tooHigh: "too high" };

export function CoverageTable({ drawn: { targets, target } }: { drawn: Drawn }) {
  const [, choose] = useSimulating();
  const hasVerdicts = useStore().shows("verdicts");
  return (
    <ResultTable
      title="The estimates over all samples"
      class="coverage"
      headings={[
        "Estimated",
        ["Truth", "For a new value, its mean"],
        ["Average", "The mean of the estimates, which is the truth if there is no bias"],
        ["Actual SD", "How far the estimates vary; for a new value, the errors of prediction"],
        ["Claimed SE", "The root mean square of the samples’ standard errors"],
        ["Coverage (%)", "The share of intervals that hold the truth, or the new value"],
        ["±", "The coverage’s own 95% margin of error, which more samples narrow"],
      ]}
      rows={targets.map((each) => [
        each.name,
        ...[each.truth, each.mean, each.sd, each.claimedSd],
        100 * each.coverage,
        100 * each.margin,
      ])}
      marked={[targets.indexOf(target)]}
      draw={(text, row, column) => {
        const each = targets[row];
        const words = hasVerdicts && each && verdictWords[each.verdict];
        const points = each && (100 * (column === 5 ? each.coverage : each.margin)).toFixed(1);
        if (column === 5 && words) return <b class="off">{`${words}: ${points}`}</b>;
        if (column > 0) return column < 5 ? text : points;
        return (
          <button type="button" class="link" onClick={() => choose({ target: each?.id })}>
            {text}
          </button>
        );
      }}
    />
  );
}
