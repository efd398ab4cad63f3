// Four models of mass, each drawn as three lines on the same scatterplot.
import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Layer, Plot } from "../../../plots/description";
import { formatCount, formatNumber, formatPRelation, formatShare } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Captioned } from "../../captioned";
import { fittedOf, fittedPlot } from "../../fitted";
import { FittedEquation } from "../../fitted-equation";
import { Choices, Frame, Scene } from "../../scene";

const fullest = "mass ~ flipperLength * species";

const models = [
  {
    formula: "mass ~ species",
    label: "Species",
    reduced: "mass ~ 1",
    reading: "Dummies alone give each species a flat line at its mean. This is called ANOVA.",
    asks: "the three heights differ",
  },
  {
    formula: "mass ~ flipperLength",
    label: "Flipper length",
    reduced: "mass ~ 1",
    reading: "A number alone gives all three species one line. This is called regression.",
    asks: "the line slopes",
  },
  {
    formula: "mass ~ flipperLength + species",
    label: "Both",
    reduced: "mass ~ flipperLength",
    reading: "The dummies lift or lower parallel lines. This is analysis of covariance, or ANCOVA.",
    asks: "species differ at the same flipper length",
  },
  {
    formula: fullest,
    label: "Both, and their product",
    reduced: "mass ~ flipperLength + species",
    reading: "A dummy times flipper length gives a species its own slope. This is an interaction.",
    asks: "the slopes differ",
  },
];

async function linesOf({ model }: Ask, document: ExplorerDocument) {
  const chosen = models.find(({ formula }) => formula === document.formula);
  const scatter = await fittedOf(askOf({ ...document, formula: fullest }));
  const lines = scatter.effect.curves.map(async ({ x: along }, group): Promise<Layer> => {
    const x = [along[0] ?? NaN, along.at(-1) ?? NaN];
    const species = scatter.picture.by?.levels[group];
    const { table } = await model.predict({
      rows: x.map((flipperLength) => ({ flipperLength, species })),
    });
    return { mark: "line", group, x, y: table.map(({ estimate }) => estimate ?? NaN) };
  });
  return {
    chosen,
    scatter,
    lines: await Promise.all(lines),
    structure: await model.structure(),
    coefficients: await model.coefficients(),
    summary: await model.summary(),
    test: await model.nestedTest({ reduced: chosen?.reduced }),
  };
}

export function OneModel() {
  const store = useStore();
  const document = store.document.value;
  const { value } = useAnswer("model", (ask) => linesOf(ask, document));
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const base = fittedPlot(value.scatter, document);
    return {
      ...base,
      summary: `Mass against flipper length, by species. ${value.chosen?.reading}`,
      layers: [...base.layers.filter(({ mark }) => mark === "points"), ...value.lines],
    };
  }, [value]);
  return (
    <Scene
      intro={
        <p>
          Textbooks give these a chapter each. Try each way of predicting a penguin’s mass, and
          watch the equation. In it, [species = Gentoo] is the dummy that is 1 for a Gentoo.
        </p>
      }
      picture={
        <Captioned>
          <Frame plot={plot} hold="steady" />
          {value && <FittedEquation fit={value} />}
        </Captioned>
      }
      controls={
        <Choices
          label="Predict mass from"
          value={document.formula}
          choices={models.map(({ formula, label }) => [formula, label])}
          onChange={(formula) => store.change({ formula })}
        />
      }
      readouts={
        value && [
          ["Coefficients", formatCount(value.coefficients.length)],
          ["R²", formatShare(value.summary.rSquared, 3)],
          ["F", formatNumber(value.test.fStatistic, 3)],
        ]
      }
      notice={
        value && (
          <p>
            {value.chosen?.reading} Its <var>F</var> test asks whether {value.chosen?.asks} (
            <var>p</var> {formatPRelation(value.test.fPValue, 2)}). All four are one kind of model,
            a sum of columns fitted by least squares. Only the columns change.
          </p>
        )
      }
    />
  );
}
