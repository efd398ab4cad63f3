// The equation and the sentences of a fit that is a curve.
import { treeOf } from "../../export/code/python-expression";
import { curveSentence } from "../../text/curves";
import { findingStatements } from "../../text/findings";
import { formatApart } from "../../text/numbers";
import { sigmaSentence, type Wording } from "../../text/sentences";
import { EquationPair, Equations, Expression } from "../fit/equations";
import { paragraph, statement } from "../fit/meaning";
import type { PanelProps } from "../methods/panels";
import { useAnswer } from "../use-answer";
import { typeset } from "./arithmetic";

type Props = PanelProps & { wording: Wording };

const mostDescribed = 6;

function NonlinearEquations({ report, request, wording }: Props) {
  const { formula = "" } = request;
  const answer = useAnswer(request, ({ table }) => table.syntax(formula));
  const syntax = answer.value?.[1];
  if (!syntax) return null;
  const values = new Map(
    report.coefficients.map(({ term, estimate, stdError }) => [
      term,
      formatApart(estimate, stdError, wording.digits),
    ]),
  );
  return (
    <EquationPair
      response={report.structure.response.text}
      model={[{ body: typeset(treeOf(syntax), new Map()) }]}
      fitted={[{ body: typeset(treeOf(syntax), values) }]}
    />
  );
}

function SmoothEquations({ report, wording }: Props) {
  const terms = report.smooths.map(({ term }) => term);
  if (report.offers.includes("coefficients")) {
    return <Equations report={report} digits={wording.digits} smooths={terms} />;
  }
  const names = new Set(report.structure.predictors.map(({ name }) => name));
  const x = <Expression text={terms[0] ?? ""} names={names} />;
  return (
    <EquationPair
      response={report.structure.response.text}
      model={[{ body: [<var>f</var>, "\u200a(", x, ")"] }]}
      fitted={[{ body: ["a local fit to the rows near each ", x] }]}
    />
  );
}

export const CurveEquations = (props: Props) =>
  props.report.offers.includes("curve") ? (
    <NonlinearEquations {...props} />
  ) : (
    <SmoothEquations {...props} />
  );

export function CurveMeaning({ report, request, wording }: Props) {
  const { offers, structure, smooths, summary } = report;
  const curved = structure.predictors.filter(
    ({ name, shape }) =>
      shape !== "levels" &&
      (offers.includes("curve") || smooths.some(({ columns }) => columns.includes(name))),
  );
  const { value } = useAnswer(request, async ({ model }) => ({
    linear: offers.includes("smoothing") ? (await model.linearFindings()).findings : [],
    // A surface comes without these, and a curve for each group would be too many to word.
    effects: await Promise.all(
      curved
        .slice(0, mostDescribed)
        .map(async ({ name }) => ({ name, ...(await model.effect({ predictor: name })) })),
    ),
  }));
  if (!value) return null;
  return (
    <div class="meaning">
      {value.effects.map(
        ({ name, curves: [curve], held }) =>
          curve && paragraph(curveSentence(name, curve, held, wording)),
      )}
      {findingStatements(value.linear, wording).map(statement)}
      {paragraph(sigmaSentence(summary, wording))}
    </div>
  );
}
