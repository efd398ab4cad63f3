// The reader's model among others of the same response, by four measures.
import { useSignal } from "@preact/signals";

import { useMemo } from "preact/hooks";
import { pinOf } from "../../../document/compare";
import type { ExplorerDocument, View } from "../../../document/document";
import type { Result } from "../../../engine/core";
import type { Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, Scene } from "../../scene";
import { candidates, draftOf, weather, withDraft } from "./draft";

type Compared = Result<"compareModels">["models"][number];

const measures = [
  {
    label: "R²",
    of: ({ summary }: Compared) => summary?.rSquared,
    best: Math.max,
    reading: "R² always favours the model that contains all the others.",
  },
  {
    label: "AIC",
    of: ({ summary }: Compared) => summary?.aic,
    best: Math.min,
    reading: "AIC charges for each coefficient. Lower is better, and a gap under 2 means little.",
  },
  {
    label: "BIC",
    of: ({ summary }: Compared) => summary?.bic,
    best: Math.min,
    reading: "BIC charges more than AIC, so it leans to smaller models. Lower is better.",
  },
  {
    label: "Held-out error",
    of: ({ crossValidation }: Compared) => crossValidation.error,
    best: Math.min,
    reading: "This is the typical miss, on your scale, when each day is predicted from the others.",
  },
];

const advice: Partial<Record<View, string>> = {
  fit: "To describe, take the simplest model that comes close to the best.",
  predict: "To predict, go by the held-out error.",
  tests: "To estimate, keep what must be held fixed, whatever the scores say.",
  compare: "To screen, see which predictors all the good models share.",
};

function rivalsOf(document: ExplorerDocument) {
  const draft = draftOf(document);
  const rival = (name: string, predictors: string[], bent: string[] = []) => ({
    name,
    ...withDraft({ ...draft, predictors, bent }),
  });
  return [
    rival("Everything", candidates, weather),
    rival("With wind²", weather, ["wind"]),
    rival("All weather", weather),
    rival("Temperature", ["temperature"]),
    { name: "Yours", formula: document.formula },
  ];
}

export function withRivals(document: ExplorerDocument): ExplorerDocument {
  const others = rivalsOf(document).filter(({ formula }) => formula !== document.formula);
  const pins = others.map(({ formula }) => pinOf({ ...document, formula }));
  return { ...document, view: "compare", compare: { ...document.compare, pins } };
}

export function Rivals() {
  const document = useStore().document.value;
  const chosen = useSignal(0);
  const rivals = rivalsOf(document);
  const { value } = useAnswer("model", ({ table }) =>
    table.compareModels({ models: rivals.map(({ formula }) => ({ formula })) }),
  );
  const measure = measures[chosen.value];
  const scores = value?.models.map((model) => measure?.of(model) ?? NaN) ?? [];
  const yours = rivals.length - 1;
  const top = measure?.best(...scores) ?? NaN;
  // A rival may be the reader's own model, and then the win is theirs.
  const winner = scores.lastIndexOf(top);

  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const levels = rivals.map(({ name }, k) => `${name} (${value.models[k]?.coefficients.length})`);
    return {
      summary: `${measure?.label} of each model: ${rivals.map(({ name }, k) => `${name} ${formatNumber(scores[k], 3)}`).join(", ")}.`,
      x: { title: measure?.label ?? "" },
      y: { title: "Model (coefficients)", scale: "category", levels },
      layers: [
        { mark: "marker", role: "guide", x: top, label: "best" },
        spots(scores.slice(0, yours), [...scores.keys()]),
        spots(scores.slice(yours), [yours], 1),
      ],
    };
  }, [value, measure]);
  return (
    <Scene
      intro={
        <p>
          Here is your model beside four others, from temperature alone to everything on offer.
          Scores compare only on the same days and the same scale of ozone. Change the judge, and
          see whether they agree.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <Choices
          label="Judge by"
          value={chosen.value}
          choices={measures.map(({ label }, k) => [k, label])}
          onChange={(to) => (chosen.value = to)}
        />
      }
      readouts={
        value && [
          ["Winner", rivals[winner]?.name ?? ""],
          ["Its score", formatNumber(top)],
          ["Your score", formatNumber(scores[yours])],
        ]
      }
      notice={
        value && (
          <p>
            {measure?.reading}{" "}
            {winner === 0 && "This winner has the moon in it: no score can tell sense from luck. "}
            {advice[document.view]} Whichever you pick, its <var>p</var>-values will flatter it,
            because the same data helped to choose it.
          </p>
        )
      }
    />
  );
}
