import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { rescaled, standard, UnitChoices } from "../../rescaled";
import { Frame, N, Scene } from "../../scene";

const scales = [
  ["mph and feet", rescaled("dist", "speed")],
  ["km/h and metres", rescaled(["dist_m", "0.3048 * dist"], ["speed_kmh", "1.609344 * speed"])],
  [
    "km/h and centimetres",
    rescaled(["dist_cm", "30.48 * dist"], ["speed_kmh", "1.609344 * speed"]),
  ],
  ["Standard units", rescaled(standard("dist"), standard("speed"))],
] as const;

export function Units() {
  const document = useStore().document.value;
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    const columns = [fit.picture.predictor.name, fit.structure.response.text];
    const { covariance, correlation, sd } = await ask.table.describe({ columns });
    const plot = fittedPlot(fit, document);
    return { plot, sd, covariance: covariance[0]?.[1], r: correlation[0]?.[1] };
  });
  return (
    <Scene
      intro={
        <p>
          These are the stopping distances of cars in the 1920s, against their speed. Measure the
          same stops in other units, and watch the two numbers.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={<UnitChoices scales={scales} />}
      readouts={
        value && [
          ["Covariance", formatNumber(value.covariance, 3)],
          ["Correlation r", formatNumber(value.r, 3)],
        ]
      }
      notice={
        value && (
          <p>
            The cloud keeps its shape, but the covariance follows the units, so its size tells you
            nothing alone. Dividing by both standard deviations cancels them:{" "}
            <N value={value.covariance} /> / (<N value={value.sd[0]} /> × <N value={value.sd[1]} />)
            = <N value={value.r} />. The correlation is the covariance in standard units.
          </p>
        )
      }
    />
  );
}
