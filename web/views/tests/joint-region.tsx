import { coefficientName, coefficientNames } from "../../document/tests";
import type { Result } from "../../engine/core";
import type { Coefficient } from "../../engine/model";
import type { Plot } from "../../plots/description";
import { extent } from "../../plots/domain";
import { corners, spots } from "../../plots/shapes";
import { formatPercent, formatShare } from "../../text/numbers";
import type { Sentence } from "../../text/sentences";
import { Choose } from "../controls";
import { LevelField } from "../model/level-field";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import {
  asChoices,
  Conclusion,
  Controls,
  Outcome,
  Picture,
  Reading,
  type TopicProps,
  useResult,
} from "./topic";

function regionPlot(
  ellipse: Result<"ellipse">,
  rows: Coefficient[],
  percent: string,
  termText: (term: string) => string,
): Plot {
  const [first = "", second = ""] = rows.map(coefficientName).map(termText);
  const [left = 0, right = 0, low = 0, high = 0] = rows.flatMap(({ confLow, confHigh }) => [
    Number(confLow),
    Number(confHigh),
  ]);
  const [x = 0, y = 0] = ellipse.center.map(Number);
  const [bottom, top] = extent([ellipse.y]);
  return {
    summary: `The joint ${percent} confidence ellipse of ${first} and ${second}, over the box of their separate intervals.`,
    x: { title: `Coefficient of ${first}` },
    y: { title: `Coefficient of ${second}` },
    layers: [
      { mark: "area", x: ellipse.x, y: ellipse.y },
      { mark: "area", role: "outline", group: 1, ...corners(left, right, low, high) },
      { mark: "rule", intercept: 0 },
      { mark: "line", role: "guide", x: [0, 0], y: [2 * bottom - top, 2 * top - bottom] },
      spots([x], [y]),
    ],
  };
}

function leanText(correlation: number): string {
  if (Math.abs(correlation) < 0.3) return ", so the error in one says little about the other’s.";
  const other = correlation > 0 ? "too high as well" : "too low";
  return `: a sample that puts one too high tends to put the other ${other}. The ellipse leans with that, and the box ignores it.`;
}

export function JointRegion(props: TopicProps) {
  const { pair } = props.choices;
  const names = coefficientNames(props.model);
  const termText = useTermText();
  const answer = useResult(props, (model) => model.ellipse({ terms: pair }), pair);
  return (
    <>
      <Controls>
        <Choose
          label="Across"
          value={pair[0]}
          choices={asChoices(names, termText)}
          onChange={(name) => props.choose({ pair: [name, pair[name === pair[1] ? 0 : 1]] })}
        />
        <Choose
          label="Up"
          value={pair[1]}
          choices={asChoices(
            names.filter((name) => name !== pair[0]),
            termText,
          )}
          onChange={(name) => props.choose({ pair: [pair[0], name] })}
        />
        <LevelField as="confidence" />
      </Controls>
      <Outcome answer={answer}>
        {(shown) => {
          const { model, choices, wording, result } = shown;
          const percent = formatPercent(wording.structure.level, 6);
          const rows = choices.pair.flatMap(
            (name) => model.coefficients.find((row) => coefficientName(row) === name) ?? [],
          );
          const sentence: Sentence = [
            `An ellipse made this way holds the true pair in ${percent} of samples. `,
            "The two estimates have a correlation of ",
            { figure: formatShare(result.correlation, wording.digits - 1) },
            leanText(result.correlation),
          ];
          return (
            <>
              <Reading>
                <ResultTable
                  title="Joint confidence region"
                  headings={[
                    "Term",
                    "Estimate",
                    ["Box", `Its own ${percent} interval`],
                    ["Ellipse", "The values that the joint region reaches"],
                  ]}
                  rows={rows.map((row, i) => {
                    const [low, high] = result.reach[i] ?? [];
                    return [
                      { term: coefficientName(row) },
                      { estimate: row.estimate, stdError: row.stdError },
                      { low: row.confLow, high: row.confHigh },
                      { low: low ?? null, high: high ?? null },
                    ];
                  })}
                />
                <Conclusion sentence={sentence} />
              </Reading>
              <Picture
                from={shown}
                draw={() => regionPlot(result, rows, percent, termText)}
                caption={`The ellipse is the joint ${percent} region: the pairs that a test of both would not reject. The dashed box is the two separate intervals.`}
              />
            </>
          );
        }}
      </Outcome>
    </>
  );
}
