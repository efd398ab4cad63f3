import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { rescaled, standard, UnitChoices } from "../../rescaled";
import { Frame, N, Scene } from "../../scene";

const scales = [
  ["Inches", rescaled("child", "parent")],
  ["Children in centimetres", rescaled(["child_cm", "2.54 * child"], "parent")],
  ["Standard units", rescaled(standard("child"), standard("parent"))],
] as const;

export function Units() {
  const document = useStore().document.value;
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    const columns = [fit.picture.predictor.name, fit.structure.response.text];
    return { fit, ...(await ask.table.describe({ columns })) };
  });
  const plot = useMemo(() => value && fittedPlot(value.fit, document), [value]);
  const slope = value?.fit.coefficients[1]?.estimate;
  const r = value?.correlation[0]?.[1];
  return (
    <Scene
      intro={
        <p>
          The correlation <var>r</var> says how closely the points follow a line. The regression
          says which line: how much taller the child, for each step in the parents. Change the
          units, and see which of the two moves.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={<UnitChoices scales={scales} />}
      readouts={
        value && [
          ["Slope", formatNumber(slope, 3)],
          ["Correlation r", formatNumber(r, 3)],
          ["SD of children", formatNumber(value.sd[1], 3)],
          ["SD of parents", formatNumber(value.sd[0], 3)],
        ]
      }
      notice={
        value && (
          <p>
            The slope is <var>r</var> times the ratio of the standard deviations: <N value={r} /> ×{" "}
            <N value={value.sd[1]} /> / <N value={value.sd[0]} /> = <N value={slope} />. It has
            units, and <var>r</var> has none. In standard units the slope is <var>r</var> itself, so
            a prediction is always fewer standard deviations from the mean than its predictor,
            unless the correlation is perfect.
          </p>
        )
      }
    />
  );
}
