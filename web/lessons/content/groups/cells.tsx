import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import { formatCount, formatNumber } from "../../../text/numbers";
import { mosaicPlot } from "../../../views/glm/mosaic-plot";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, N, Scene } from "../../scene";

const independent = "count ~ hair + eye";

const models = [
  {
    formula: independent,
    label: "Hair and eyes apart",
    reading:
      "With no interaction, the model says that hair and eye colour are independent. The deviance adds up the misfit, as a sum of squares would.",
  },
  {
    formula: `${independent} + I(hair == "blond" & eye == "blue")`,
    label: "And blond with blue",
    reading: "One more dummy, for a single cell, removes most of the misfit.",
  },
  {
    formula: "count ~ hair * eye",
    label: "And every pairing",
    reading:
      "The full interaction has a coefficient for every cell, so it fits exactly and simplifies nothing.",
  },
];

export const women = (): ExplorerDocument => ({
  ...exampleDocument("hair"),
  filter: 'sex == "female"',
  formula: independent,
});

export function Cells() {
  const store = useStore();
  const { formula } = store.document.value;
  const { value } = useAnswer("model", async ({ model }) => {
    // A cell's own dummy counts as a third factor, which would only clutter the labels.
    const { factors, tiles } = await model.mosaic();
    const mosaic = {
      factors: factors.slice(0, 2),
      tiles: tiles.map((tile) => ({ ...tile, levels: tile.levels.slice(0, 2) })),
    };
    return {
      reading: models.find((one) => one.formula === formula)?.reading,
      plot: mosaicPlot(mosaic),
      cell: mosaic.tiles.find(({ levels }) => levels.join() === "blond,blue"),
      coefficients: await model.coefficients(),
      summary: await model.summary(),
    };
  });
  const deviance = value?.summary.dfResidual === 0 ? 0 : value?.summary.deviance;
  return (
    <Scene
      intro={
        <p>
          Each tile’s area is the number of women in a class with that hair and eye colour. A{" "}
          <em>log-linear model</em> fits the log of each count from dummies. A tile with a solid
          edge holds more than it expects, and a dashed one fewer. Add dummies until none stands
          out.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <Choices
          label="Dummies for"
          value={formula}
          choices={models.map((model) => [model.formula, model.label])}
          onChange={(to) => store.change({ formula: to })}
        />
      }
      readouts={
        value && [
          ["Coefficients", formatCount(value.coefficients.length)],
          ["Deviance", formatNumber(deviance, 3)],
        ]
      }
      notice={
        value && (
          <p>
            {value.reading} It expects <N value={value.cell?.expected} /> blue-eyed blondes, and
            there are <N value={value.cell?.observed} />. As in ANOVA, an interaction means that the
            pattern in one variable depends on the other.
          </p>
        )
      }
    />
  );
}
