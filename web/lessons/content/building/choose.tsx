import { useMemo } from "preact/hooks";
import type { Plot } from "../../../plots/description";
import { formatNumber, formatShare, listed } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Captioned } from "../../captioned";
import { fittedOf } from "../../fitted";
import { FittedEquation } from "../../fitted-equation";
import { Frame, Scene } from "../../scene";
import { candidates, draftOf, weather, withDraft } from "./draft";
import { Switches } from "./switches";

const ends = [-40, 125] as const;

export function Choose() {
  const store = useStore();
  const document = store.document.value;
  const draft = draftOf(document);
  const { value } = useAnswer("model", async (ask) => ({ draft, fit: await fittedOf(ask) }));
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { fitted, response, row } = value.fit.rows;
    return {
      summary: "Measured ozone against fitted ozone, with the line on which they are equal.",
      x: { title: "Fitted ozone (ppb)", domain: ends },
      y: { title: "Measured ozone (ppb)", domain: [-40, 175] },
      layers: [
        { mark: "line", role: "guide", x: ends, y: ends, label: "a perfect fit" },
        { mark: "points", x: fitted, y: response, rows: row },
      ],
    };
  }, [value]);
  const missing = weather.filter((name) => !value?.draft.predictors.includes(name));
  const idle = value?.fit.coefficients.slice(1).filter(({ pValue }) => (pValue ?? 1) > 0.05) ?? [];
  return (
    <Scene
      intro={
        <p>
          Start from what is known: sunlight and heat make ozone, and wind carries it off. We have
          also added whether it was a weekend, and the days since the new moon. Choose your
          predictors, and least squares fits them. The model goes with you to the next step.
        </p>
      }
      picture={
        <Captioned>
          <Frame plot={plot} />
          {value && <FittedEquation fit={value.fit} />}
        </Captioned>
      }
      controls={
        <Switches
          label="Predictors, at least one"
          names={candidates}
          on={draft.predictors}
          fewest={1}
          onChange={(predictors) => store.change(withDraft({ ...draft, predictors }))}
        />
      }
      readouts={
        value && [
          ["R²", formatShare(value.fit.summary.rSquared, 3)],
          ["Typical miss, s", `${formatNumber(value.fit.summary.sigma, 3)} ppb`],
        ]
      }
      notice={
        value && (
          <p>
            A useful predictor draws the points towards the dashed line. R² never falls when you add
            one, even the moon, so it cannot tell you when to stop.{" "}
            {idle.length > 0 &&
              `Here ${listed(idle.map(({ term }) => term))} could well have a slope of zero. `}
            {missing.length > 0
              ? `You have left out ${listed(missing)}.`
              : "All the weather is in. But are the points straight?"}
          </p>
        )
      }
    />
  );
}
