// The explorer's own verdicts on the reader's model, before and while they revise it.
import { useSignal } from "@preact/signals";
import type { Ask } from "../../../engine/client";
import type { Assumption } from "../../../engine/diagnostics";
import { listed } from "../../../text/numbers";
import { EvidenceFigure, evidenceOf } from "../../../views/assumptions/evidence";
import { residualPicture } from "../../../views/assumptions/pictures";
import { quantilePicture } from "../../../views/assumptions/shape-pictures";
import { needsALook } from "../../../views/assumptions/verdicts";
import { nameOf, verdictText, wordingOf } from "../../../views/assumptions/wording";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { Choices, Frame, Scene } from "../../scene";
import { draftOf, scales, weather, withDraft } from "./draft";
import { Switches } from "./switches";

const checks = ["linearity", "equalVariance", "normality", "independence", "influence"] as const;

export const verdictsOn = async ({ model }: Ask): Promise<Assumption[]> =>
  (await model.assumptions()).filter(({ check }) => check !== "collinearity");

/** The names of the checks that show some trouble. */
export const doubtsIn = (verdicts: Assumption[]): string[] =>
  verdicts.filter(needsALook).map(({ check }) => nameOf(check));

export function Check() {
  const { formula } = useStore().document.value;
  const check = useSignal<(typeof checks)[number]>("linearity");
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const verdicts = await verdictsOn(ask);
      const verdict = verdicts.find((one) => one.check === check.value);
      return verdict && { verdicts, verdict, evidence: await evidenceOf(ask, verdict) };
    },
    [check.value],
  );
  const doubts = doubtsIn(value?.verdicts ?? []);
  return (
    <Scene
      intro={
        <p>
          A fit always gives numbers, whether or not it suits the data. What it missed is in the
          residuals, which should look like plain noise. Go through the checks of your model,{" "}
          <code>{formula}</code>.
        </p>
      }
      picture={<Frame>{value && <EvidenceFigure evidence={value.evidence} />}</Frame>}
      controls={
        <Choices
          label="Check"
          value={check.value}
          choices={checks.map((name) => [name, wordingOf[name].title])}
          onChange={(to) => (check.value = to)}
        />
      }
      readouts={
        value && [
          ["Verdict", verdictText(value.verdict)],
          ["Checks in doubt", `${doubts.length} of ${checks.length}`],
        ]
      }
      notice={
        value && (
          <p>
            <em>{wordingOf[value.verdict.check].question}</em> {value.verdict.message}
          </p>
        )
      }
    />
  );
}

export function Revise() {
  const store = useStore();
  const draft = draftOf(store.document.value);
  const { value } = useAnswer("model", async (ask) => ({
    verdicts: await verdictsOn(ask),
    pictures: [await residualPicture(ask), await quantilePicture(ask)],
  }));
  const doubts = doubtsIn(value?.verdicts ?? []);
  const bendable = weather.filter((name) => draft.predictors.includes(name));
  return (
    <Scene
      wide
      intro={
        <p>
          Ozone cannot go below zero, and has a few very high days. Try it on another scale, or let
          a predictor bend. Aim for a level band in the first plot, and a straight line in the
          second.
        </p>
      }
      picture={
        <Beside>
          {value?.pictures.map(({ plot }) => (
            <Frame plot={plot} />
          ))}
        </Beside>
      }
      controls={
        <div class="lever-pair">
          <Choices
            label="Ozone"
            value={draft.response}
            choices={scales}
            onChange={(response) => store.change(withDraft({ ...draft, response }))}
          />
          {bendable.length > 0 && (
            <Switches
              label="Add the square of"
              names={bendable}
              on={draft.bent}
              onChange={(bent) => store.change(withDraft({ ...draft, bent }))}
            />
          )}
        </div>
      }
      readouts={value?.verdicts.map((one) => [wordingOf[one.check].title, verdictText(one)])}
      notice={
        value && (
          <p>
            {doubts.length > 0 ? `Still in doubt: ${listed(doubts)}.` : "No check shows trouble."}{" "}
            Mending one fault can uncover another, so check after every change. Real data seldom
            passes everything. Stop when what is left does not matter to your purpose, and report
            it.
          </p>
        )
      }
    />
  );
}
