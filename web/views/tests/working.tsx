import type { Result } from "../../engine/core";
import { counted } from "../../text/numbers";
import { Chip } from "../controls";
import { ResultTable } from "../result-table";
import { useTermText } from "../term-name";
import { LineWorking } from "./line-working";
import { type Answered, Controls, Outcome, type TopicProps, useResult } from "./topic";

/** A table this short is shown whole, as in a textbook exercise. */
const mostRowsWhole = 15;
const firstRows = 8;
const mostMatrixRows = 20;

interface MatrixWork {
  working: Result<"working">;
  equations: Result<"normalEquations">;
}

function MatrixWorking({ model, result: { working, equations } }: Answered<MatrixWork>) {
  const names = model.coefficients.map(({ term }) => term).map(useTermText());
  const { weights } = working;
  const left = weights ? "X′W" : "X′";
  const square = (matrix: Result<"vcov">) => matrix.map((row, i) => [names[i] ?? "", ...row]);
  const table = { captioned: true, mostRows: mostMatrixRows };
  const { n } = model.summary;
  return (
    <div class="test-wide">
      <p class="worked-step">
        The model is y = Xβ + ε. Least squares solves the normal equations {left}X b = {left}y, so{" "}
        <strong>
          b = ({left}X)⁻¹{left}y
        </strong>
        .{weights && " W has the weights on its diagonal."} The classical covariance of b is s²(
        {left}X)⁻¹.
      </p>
      <div class="matrices">
        <ResultTable
          {...table}
          title={
            working.row.length < n
              ? `y and X, the first ${working.row.length} of ${counted(n, "row")}`
              : "y and X"
          }
          headings={["Row", ...(weights ? ["w"] : []), "y", ...names]}
          rows={working.x.map((row, i) => [
            String(working.row[i]),
            ...(weights ? [weights[i] ?? null] : []),
            working.y[i] ?? null,
            ...row,
          ])}
        />
        <ResultTable
          {...table}
          title={`${left}X`}
          headings={["", ...names]}
          rows={square(equations.xtx)}
        />
        <ResultTable
          {...table}
          title={`(${left}X)⁻¹`}
          headings={["", ...names]}
          rows={square(equations.xtxInverse)}
        />
        <ResultTable
          {...table}
          title={`${left}y and b`}
          headings={["", `${left}y`, "b"]}
          rows={model.coefficients.map(({ estimate }, i) => [
            names[i] ?? "",
            equations.xty[i] ?? null,
            estimate,
          ])}
        />
      </div>
      <p class="hint">
        {model.structure.offset && "Here y is the response less the offset. "}
        {model.coefficients.some(({ estimate }) => estimate === null) &&
          `${left}X is singular, so the inverse is that of the columns which are not aliased. `}
        Multiplying rounded entries by hand loses digits. Point at an entry to see it in full.
      </p>
    </div>
  );
}

export function Working(props: TopicProps) {
  const { matrixForm } = props.choices;
  const rows = props.model.summary.n <= mostRowsWhole ? mostRowsWhole : firstRows;
  const { covariance = "classical" } = props.request.options ?? {};
  const answer = useResult(
    props,
    async (model) => {
      const working = await model.working({ rows });
      const { line } = working;
      if (!line || matrixForm) return { working, equations: await model.normalEquations() };
      const sse = (await model.sumsOfSquares()).residual;
      return { working, line, sse, parts: await model.partition() };
    },
    [matrixForm],
  );
  return (
    <>
      {answer.value?.result.working.line && (
        <Controls>
          <Chip on={matrixForm} onChange={(on) => props.choose({ matrixForm: on })}>
            In matrix form
          </Chip>
        </Controls>
      )}
      <Outcome answer={answer}>
        {(shown) =>
          shown.result.line ? (
            <LineWorking
              {...shown}
              result={shown.result}
              from={shown}
              isClassical={covariance === "classical"}
            />
          ) : (
            <MatrixWorking {...shown} result={shown.result} />
          )
        }
      </Outcome>
    </>
  );
}
