import type { Result } from "../../engine/core";
import { counted, formatNumber } from "../../text/numbers";
import { Choose } from "../controls";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { useAnswer } from "../use-answer";
import { criterionCell, shareCell } from "./comparison-tables";
import { Answered, Drawing } from "./parts";
import { cpCeiling, subsetsPlot } from "./pictures";
import { type SearchProps, SubsetButtons } from "./searching";
import { useCompare } from "./use-compare";
import { measures, termsText, winnerSentence } from "./wording";

/** In the order of the result's `winners`. */
const criteria = ["cp", "adjRSquared", "aic", "bic"] as const;

/** Up to here a search takes a moment. Past the second, the engine refuses it at once. */
const [mostSearchedUnasked, mostSearched] = [24, 50];

function Subsets({ found }: { found: Result<"bestSubsets"> }) {
  const { document, compare, show } = useCompare();
  const { measure } = compare;
  const { digits } = document;
  const winner = found.winners[criteria.indexOf(measure)];
  if (!winner) return null;
  const subsets = [
    ...new Map([...found.table, ...found.winners].map((one) => [one.formula, one])).values(),
  ].sort((a, b) => a.parameters - b.parameters);
  const above = subsets.filter(({ cp }) => cp > cpCeiling(subsets)).length;
  return (
    <>
      <div class="compare-columns">
        <div class="compare-stack">
          <div class="compare-controls no-report">
            <Choose
              label="Judge by"
              value={measure}
              choices={criteria.map((key) => [key, measures[key][0]])}
              onChange={(chosen) => show({ measure: chosen })}
            />
          </div>
          <Hideable part="sentences">
            <p class="compare-sentence winner">
              <span role="status">{winnerSentence(measure, winner)}</span>{" "}
              <SubsetButtons subset={winner} />
            </p>
          </Hideable>
          <p class="hint">
            {measures[measure][1]}. Subsets with nearly the same value are about as good, and
            another sample could well favour a different one.
          </p>
        </div>
        <Drawing from={[found, measure]} draw={() => subsetsPlot(subsets, measure, winner)}>
          Each dot is a row of the table.
          {measure === "cp" &&
            " A subset that lacks nothing important lies near or below the dashed line, where Cp equals the number of coefficients."}
          {measure === "cp" &&
            above > 0 &&
            ` ${counted(above, "subset")} with a larger Cp ${above > 1 ? "are" : "is"} above the frame.`}
        </Drawing>
      </div>
      <ResultTable
        title="The best subset of each size"
        captioned
        class="subsets"
        headings={[
          "Terms",
          ["p", "The number of coefficients"],
          ["R²", "The share of the variation that the subset accounts for"],
          ...criteria.map((key) => measures[key]),
        ]}
        rows={subsets.map((subset) => [
          termsText(subset),
          { count: subset.parameters },
          shareCell(subset.rSquared, digits),
          subset.cp,
          shareCell(subset.adjRSquared, digits),
          criterionCell(subset.aic, digits),
          criterionCell(subset.bic, digits),
        ])}
        marked={[subsets.findIndex(({ formula }) => formula === winner.formula)]}
        draw={(text, row, column) =>
          column === 0 && subsets[row] ? (
            <span class="subset-name">
              <SubsetButtons subset={subsets[row]} /> <span>{text}</span>
            </span>
          ) : (
            text
          )
        }
      />
    </>
  );
}

function Search({ request }: Pick<SearchProps, "request">) {
  const answer = useAnswer(request, (ask) => ask.model.bestSubsetsBy({ hierarchical: true }));
  return <Answered answer={answer}>{(found) => <Subsets found={found} />}</Answered>;
}

export function BestSubsets({ request, termCount }: SearchProps) {
  const { compare, change } = useCompare();
  const isLong = termCount > mostSearchedUnasked && termCount <= mostSearched;
  if (!isLong || compare.searched === request.formula) return <Search request={request} />;
  return (
    <p class="message">
      There are up to {formatNumber(2 ** termCount, 2)} subsets. Most can usually be ruled out at
      once, but if many fit about equally well the search can take a minute. You can cancel it.{" "}
      <button type="button" class="primary" onClick={() => change({ searched: request.formula })}>
        Search
      </button>
    </p>
  );
}
