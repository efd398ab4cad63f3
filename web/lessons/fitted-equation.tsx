import { addendsOf, Expression, Hatted, Sum } from "../views/fit/equations";
import type { Fitted } from "./fitted";

/** As the explorer sets it. */
export function FittedEquation({ fit }: { fit: Pick<Fitted, "structure" | "coefficients"> }) {
  const { text } = fit.structure.response;
  const left = (
    <Hatted text={text}>
      <Expression text={text} names={new Set()} />
    </Hatted>
  );
  return (
    <div class="lesson-equation">
      <Sum left={left} terms={addendsOf(fit, 3).fitted} />
    </div>
  );
}
