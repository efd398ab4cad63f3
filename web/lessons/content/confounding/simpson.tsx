import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";

const pooled = "billDepth ~ billLength";
const split = "billDepth ~ billLength + species";

export function Simpson() {
  const store = useStore();
  const document = store.document.value;
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    const all = await fittedOf(askOf({ ...document, formula: pooled }));
    const plot = fittedPlot(fit, document);
    const isSplit = document.formula === split;
    const [curve] = all.effect.curves;
    if (isSplit && curve) {
      const line = { x: curve.x, y: curve.bands.estimate, label: "all together" };
      plot.layers = [...plot.layers, { mark: "line", role: "guide", ...line }];
    }
    const [overall, within] = [all, fit].map(({ coefficients }) => coefficients[1]?.estimate);
    return { plot, isSplit, overall, within };
  });
  return (
    <Scene
      intro={
        <p>
          These are real penguins, measured in Antarctica by Gorman, Williams and Fraser. It looks
          as though longer bills are shallower. But they are of three species.
        </p>
      }
      picture={<Frame plot={value?.plot} hold="steady" />}
      controls={
        <Choices
          label="Fit"
          value={document.formula}
          choices={[
            [pooled, "All together"],
            [split, "Within species"],
          ]}
          onChange={(formula) => store.change({ formula })}
        />
      }
      readouts={
        value && [
          ["Slope, all together", formatNumber(value.overall, 2)],
          ["Slope, within species", value.isSplit ? formatNumber(value.within, 2) : "?"],
        ]
      }
      notice={
        value &&
        (value.isSplit ? (
          <p>
            Within a species, a bill 1 mm longer is <N value={value.within} digits={2} /> mm deeper
            on average. The overall line fell only because Gentoos have long, shallow bills. This is
            Simpson’s reversal. Both slopes are right, and they answer different questions.
          </p>
        ) : (
          <p>
            The slope is <N value={value.overall} digits={2} /> mm of depth for each mm of length.
            Do you see clumps in the cloud? Fit within species.
          </p>
        ))
      }
    />
  );
}
