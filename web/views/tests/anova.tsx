import type { Result } from "../../engine/core";
import type { Layer, Plot } from "../../plots/description";
import { corners } from "../../plots/shapes";
import { anovaSentence } from "../../text/conclusions";
import { unquoted } from "../../text/terms";
import { Choose } from "../controls";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { downwards } from "./pictures";
import {
  Conclusion,
  Controls,
  NoTest,
  Outcome,
  Picture,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

export const anovaTypes = [
  [1, "I: in order"],
  [2, "II: after the others"],
  [3, "III: after all, interactions too"],
] as const;

const aboutTypes = {
  1: "The parts add up to the total, and depend on the order of the terms unless the design is balanced.",
  2: "The order of the terms does not matter. Variation that terms share is credited to none of them.",
  3: "Categories are sum-coded for this table, so a main effect is averaged over the levels that it interacts with, and taken where a number that it interacts with is 0.",
};

export function barPlot(
  { table }: Pick<Result<"anova">, "table">,
  key: "sumSq" | "statistic",
  title: string,
): Plot {
  const { axis, positions } = downwards(table.map(({ term }) => unquoted(term)));
  return {
    summary: `${title} of each term, as bars.`,
    x: { title, include: [0] },
    y: axis,
    layers: table.map((row, i): Layer => {
      const at = positions[i] ?? 0;
      const group = key === "sumSq" && i === table.length - 1 ? 1 : undefined;
      return { mark: "area", group, ...corners(0, row[key] ?? Number.NaN, at - 0.3, at + 0.3) };
    }),
  };
}

export function Anova(props: TopicProps) {
  const hasSums = props.model.offers.includes("sumsOfSquares");
  const type = hasSums || props.choices.anovaType > 1 ? props.choices.anovaType : 2;
  const answer = useResult(
    props,
    async (model) => ({ ...(await model.termTests({ type })), type, hasSums }),
    [type],
  );
  return (
    <>
      <Controls>
        <Choose
          label="Type"
          value={type}
          choices={anovaTypes.slice(hasSums ? 0 : 1)}
          onChange={(anovaType) => props.choose({ anovaType })}
        />
        <LevelField as="alpha" />
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { model, wording, result } = shown;
          const { table, isWald, dfDenominator } = result;
          const statistic = isWald ? `Wald ${dfDenominator === null ? "χ²" : "F"}` : "F";
          const terms = result.hasSums ? table.slice(0, -1) : table;
          const sums = <Cell,>(...cells: Cell[]) => (result.hasSums ? cells : []);
          const kind = `Type ${"I".repeat(result.type)}`;
          return (
            <>
              <Reading>
                <ResultTable
                  title={`${kind} ${isWald ? "Wald tests" : "analysis of variance"}`}
                  captioned
                  headings={[
                    "Term",
                    "df",
                    ...sums<readonly [string, string]>(
                      ["Sum sq", "By how much the term lowers the residual sum of squares"],
                      ["Mean sq", "The sum of squares for each degree of freedom"],
                    ),
                    [
                      statistic,
                      isWald
                        ? "From the covariance of the coefficients"
                        : "The mean square over the residual one",
                    ],
                    "p",
                  ]}
                  rows={table.map((row) => [
                    unquoted(row.term),
                    { count: row.df },
                    ...sums(row.sumSq, row.meanSq),
                    ...(terms.includes(row) ? [row.statistic, { p: row.pValue }] : []),
                  ])}
                />
                {isWald && result.hasSums && (
                  <p class="hint">
                    Under these standard errors F is a Wald statistic, and not a ratio of the mean
                    squares. Its denominator has {dfDenominator} degrees of freedom.
                  </p>
                )}
                {terms.some((row) => row.df === 0) && (
                  <p class="hint">A term with no degrees of freedom is aliased with the others.</p>
                )}
                {terms.some((row) => row.df > 0 && row.pValue === null) && <NoTest model={model} />}
                <Conclusion sentence={anovaSentence(terms, result.type, wording)} />
              </Reading>
              <Picture
                from={shown}
                rows={table.length}
                draw={() =>
                  result.hasSums
                    ? barPlot(result, "sumSq", `${kind} sum of squares`)
                    : barPlot(result, "statistic", statistic)
                }
                caption={aboutTypes[result.type]}
              />
            </>
          );
        }}
      </Outcome>
    </>
  );
}
