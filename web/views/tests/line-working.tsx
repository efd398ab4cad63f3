// A line's slope, intercept and standard error, worked by hand.

import type { ComponentChildren } from "preact";
import type { Result } from "../../engine/core";
import type { ResultCell } from "../../export/results";
import type { Layer, Plot } from "../../plots/description";
import { counted, formatApart, formatCount, formatNumber } from "../../text/numbers";
import { Phrase } from "../access/label";
import { Hideable } from "../presenting/hiding";
import { ResultTable } from "../result-table";
import { type Answered, Picture } from "./topic";

type Working = Result<"working">;
type Line = NonNullable<Working["line"]>;

export interface LineWork {
  working: Working;
  line: Line;
  parts: Result<"partition">;
  sse: number;
}

/** The rows about their means, which is what Sxy adds up. */
function deviationPlot({ line, parts }: LineWork, x: string, y: string): Plot {
  const layers: Layer[] = [
    { mark: "rule", intercept: line.meanY },
    { mark: "marker", role: "guide", x: line.meanX, label: "mean x" },
    { mark: "points", x: parts.x ?? [], y: parts.y, rows: parts.row },
  ];
  const summary = `Scatterplot of ${y} against ${x}, with a cross at the two means.`;
  return { summary, withoutFit: summary, x: { title: x }, y: { title: y }, layers };
}

const Step = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <>
    <dt>
      <Phrase text={name} />
    </dt>
    <dd class="worked-step">{children}</dd>
  </>
);

const S = ({ of }: { of: string }) => (
  <>
    S<sub>{of}</sub>
  </>
);

function Steps({ result: { line, working, sse }, model, wording }: Answered<LineWork>) {
  // Enough digits that each line can be checked from the ones before.
  const digits = Math.max(wording.digits, 6);
  const number = (value: number | null | undefined) => formatNumber(value, digits);
  const factor = (text: string) => (text.startsWith("−") ? `(${text})` : text);
  const [intercept, slope] = model.coefficients.map(({ estimate }) => estimate);
  const precise = (value: number | null | undefined, term: number) =>
    formatApart(value, (Number(value) * Number(intercept)) / term / 1e4, digits);
  const product = Number(slope) * line.meanX;
  const w = working.weights ? "w" : "";
  const count = working.weights ? "Σw" : "n";
  const { n, sigma } = model.summary;
  return (
    <dl class="worked-steps">
      <Step name="Means">
        x̄ = Σ{w}x / {count} = {number(line.sumX)} / {number(line.totalWeight)} ={" "}
        {number(line.meanX)}
        <br />ȳ = Σ{w}y / {count} = {number(line.sumY)} / {number(line.totalWeight)} ={" "}
        {number(line.meanY)}
      </Step>
      <Step name="Spreads">
        s<sub>x</sub> = √(
        <S of="xx" /> / (n − 1)) = √({number(line.sxx)} / {formatCount(n - 1)}) = {number(line.sdX)}
        <br />s<sub>y</sub> = √(
        <S of="yy" /> / (n − 1)) = √({number(line.syy)} / {formatCount(n - 1)}) = {number(line.sdY)}
      </Step>
      {line.r !== null && (
        <Step name="Correlation">
          r = <S of="xy" /> / √(
          <S of="xx" /> <S of="yy" />) = {number(line.sxy)} / √({number(line.sxx)} ×{" "}
          {number(line.syy)}) = {number(line.r)}
        </Step>
      )}
      <Step name="Slope">
        b₁ = <S of="xy" /> / <S of="xx" /> = {number(line.sxy)} / {number(line.sxx)} ={" "}
        <strong>{number(slope)}</strong>
        {line.r !== null && (
          <>
            <br />
            b₁ = r s<sub>y</sub> / s<sub>x</sub> = {number(line.r)} × {number(line.sdY)} /{" "}
            {number(line.sdX)} = {number(slope)}
          </>
        )}
      </Step>
      <Step name="Intercept">
        b₀ = ȳ − b₁x̄ = {precise(line.meanY, line.meanY)} − {factor(precise(slope, product))} ×{" "}
        {factor(precise(line.meanX, product))} = <strong>{number(intercept)}</strong>
      </Step>
      {line.slopeError !== null && (
        <>
          <Step name="Scatter">
            SSE = <S of="yy" /> − b₁
            <S of="xy" /> = {number(sse)}
            <br />s = √(SSE / (n − 2)) = √({number(sse)} / {formatCount(n - 2)}) = {number(sigma)}
          </Step>
          <Step name="Standard error">
            SE(b₁) = s / √<S of="xx" /> = {number(sigma)} / √{number(line.sxx)} ={" "}
            <strong>{number(line.slopeError)}</strong>
          </Step>
        </>
      )}
    </dl>
  );
}

export function LineWorking(shown: Answered<LineWork> & { from: unknown; isClassical: boolean }) {
  const { working, line, parts } = shown.result;
  const { structure, coefficients } = shown.model;
  const x = coefficients[1]?.term ?? "";
  const y = structure.response.text + (structure.offset ? " less the offset" : "");
  const { weights } = working;
  const w = weights ? "w" : "";
  const unseen = parts.row.length - working.row.length;
  const total = (value: number, name: string): ResultCell => ({
    value,
    text: `${name} = ${formatNumber(value, Math.max(shown.wording.digits, 6))}`,
  });
  const datum = (value: number | null = null, spread: number): ResultCell => ({
    estimate: value,
    stdError: spread / 100,
  });
  const rows = working.row.length;
  return (
    <>
      <div class="test-wide">
        <p class="hint">
          x is {x}, and y is {y}.{weights && " Each sum is weighted by w."}
        </p>
        <ResultTable
          title="Deviations from the means"
          class="deviations"
          headings={[
            "Row",
            ...(weights ? ["w"] : []),
            ...["x", "y", "x − x̄", "y − ȳ"],
            ...["(x − x̄)²", "(y − ȳ)²", "(x − x̄)(y − ȳ)"].map((product) => w + product),
          ]}
          rows={[
            ...line.deviations.map((deviations, i) => [
              String(working.row[i]),
              ...(weights ? [weights[i] ?? null] : []),
              datum(working.x[i]?.[1], line.sdX),
              datum(working.y[i], line.sdY),
              ...deviations,
            ]),
            ...(unseen > 0 ? [[`and ${counted(unseen, "more row")}`]] : []),
            [
              weights ? "Weighted sum" : "Sum",
              ...(weights ? [line.totalWeight] : []),
              ...[datum(line.sumX, line.sdX), datum(line.sumY, line.sdY), 0, 0],
              ...[total(line.sxx, "Sxx"), total(line.syy, "Syy"), total(line.sxy, "Sxy")],
            ],
          ]}
          marked={[rows + Number(unseen > 0)]}
        />
      </div>
      <Hideable part="numbers">
        <div class="test-reading">
          <Steps {...shown} />
          {!shown.isClassical && (
            <p class="hint">
              That is the classical standard error. The tests use the one that you chose, which is{" "}
              {formatNumber(coefficients[1]?.stdError, shown.wording.digits)}.
            </p>
          )}
        </div>
      </Hideable>
      {parts.x && structure.predictors[0]?.name === structure.columns[1]?.[0]?.subject && (
        <Picture
          from={shown.from}
          hiddenWith={[]}
          draw={() => deviationPlot(shown.result, x, y)}
          caption="Rows to the upper right or lower left of the means add to Sxy, and the others take from it. The line always passes through the cross."
        />
      )}
    </>
  );
}
