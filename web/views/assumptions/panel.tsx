import type { ComponentChildren } from "preact";
import type { Inputs } from "preact/hooks";
import type { Ask } from "../../engine/client";
import type { Assumption } from "../../engine/diagnostics";
import type { Request } from "../../engine/request";
import { useAnswer } from "../use-answer";
import { type Evidence, EvidenceFigure } from "./evidence";

export interface Props {
  assumption: Assumption;
  request: Request;
}

/** A plot that is computed when it is shown. */
export function Panel(props: {
  title: string;
  hint: string;
  request: Request;
  draw: (ask: Ask) => Promise<Evidence>;
  inputs?: Inputs;
  children?: ComponentChildren;
}) {
  const { value, error } = useAnswer(props.request, props.draw, props.inputs);
  return (
    <figure class="check-panel">
      <figcaption>
        <h3>{props.title}</h3>
        {props.children}
        <p class="hint">{props.hint}</p>
      </figcaption>
      <div class="panel-plot">
        {error && <p class="nothing-to-plot">{error.message}</p>}
        {!error && value && <EvidenceFigure evidence={value} />}
      </div>
    </figure>
  );
}

/** The columns that residuals can be plotted against, those of the model first. */
export async function columnsOf(ask: Ask) {
  const [{ predictors, response }, headings] = await Promise.all([
    ask.model.structure(),
    ask.table.columns(),
  ]);
  const inModel = predictors.map(({ name }) => name);
  const others = headings.filter(
    ({ name, kind }) =>
      kind !== "label" && ![...inModel, response.text, response.logarithmOf].includes(name),
  );
  return {
    choices: [
      ...inModel.map((name) => [name, name] as const),
      ...others.map(({ name }) => [name, `${name} (not in the model)`] as const),
    ],
    groups: predictors.filter(({ shape }) => shape === "levels").map(({ name }) => name),
  };
}
