// A real fit for each kind of response and of predictors.
import { useMemo } from "preact/hooks";
import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import type { Method } from "../../../document/fitting";
import type { Plot } from "../../../plots/description";
import { mosaicPlot } from "../../../views/glm/mosaic-plot";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, Scene } from "../../scene";

const responses = [
  {
    label: "A measurement",
    method: "ols",
    reading:
      "A measurement can take any value, so the columns are simply added up to give its mean.",
  },
  {
    label: "Yes or no",
    method: "logistic",
    reading:
      "A probability must stay between 0 and 1, so the same sum of columns gives the log of the odds.",
  },
  {
    label: "A count",
    method: "poisson",
    reading: "A count cannot be negative, so the same sum of columns gives the log of its mean.",
  },
] satisfies { label: string; method: Method; reading: string }[];

const predictors = ["Numbers", "Categories", "Both"];

/** A row for each response, and in it one for each kind of predictors. */
const kinds = [
  [
    ["Linear regression", "cars", "dist ~ speed", "how far a car takes to stop, from its speed"],
    ["ANOVA", "plants", "weight ~ group", "a plant’s weight, from its treatment"],
    ["ANCOVA", "penguins", "mass ~ flipperLength + sex", "a penguin’s mass, from flipper and sex"],
  ],
  [
    [
      "Logistic regression",
      "penguins",
      "sex ~ billDepth",
      "whether a penguin is male, from its bill",
    ],
    [
      "Logistic, with dummies",
      "births",
      "low ~ smoker",
      "whether a baby is underweight, from whether its mother smoked",
    ],
    [
      "Logistic, with both",
      "penguins",
      "sex ~ mass + species",
      "whether a penguin is male, from its mass and species",
    ],
  ],
  [
    [
      "Poisson regression",
      "ships",
      "incidents ~ log(months)",
      "how often ships were damaged, from their months of service",
    ],
    [
      "Log-linear model",
      "hair",
      "count ~ hair + eye",
      "how many students have each hair and eye colour",
    ],
    [
      "Poisson, with both",
      "ships",
      "incidents ~ log(months) + period",
      "how often ships were damaged, from their service and its period",
    ],
  ],
].flatMap((row, response) =>
  row.map(([name = "", example = "", formula = "", subject = ""], predictor) => ({
    name,
    example,
    formula,
    subject,
    response,
    predictor,
  })),
);

function documentOf(response: number, predictor: number): ExplorerDocument {
  const { example, formula = "" } = kinds[response * predictors.length + predictor] ?? {};
  return { ...exampleDocument(example), formula, fitting: { method: responses[response]?.method } };
}

export const firstKind = () => documentOf(0, 0);

export function Kinds() {
  const store = useStore();
  const document = store.document.value;
  const kind = kinds.find(({ formula }) => formula === document.formula);
  const { response = 0, predictor = 0 } = kind ?? {};
  const { value } = useAnswer("model", async (ask) => ({
    kind,
    plot: (await ask.model.offers()).includes("mosaic")
      ? mosaicPlot(await ask.model.mosaic(), false)
      : fittedPlot(await fittedOf(ask), document, { confidenceBand: true }),
  }));
  const plot = useMemo(
    (): Plot | undefined => value && { ...value.plot, title: value.kind?.formula },
    [value],
  );
  return (
    <Scene
      intro={
        <p>
          Two questions settle it: what kind of thing is the response, and what kind are the
          predictors? Each of the nine answers here is a real fit to real data.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Choices
            label="The response is"
            value={response}
            choices={responses.map(({ label }, k) => [k, label])}
            onChange={(k) => store.open(documentOf(k, predictor))}
          />
          <Choices
            label="The predictors are"
            value={predictor}
            choices={predictors.map((label, k) => [k, label])}
            onChange={(k) => store.open(documentOf(response, k))}
          />
        </>
      }
      readouts={value?.kind && [["Model", value.kind.name]]}
      notice={
        value?.kind && (
          <p>
            This one fits {value.kind.subject}. {responses[value.kind.response]?.reading} The
            response decides the kind of model. The predictors only decide its columns.
          </p>
        )
      }
    />
  );
}
