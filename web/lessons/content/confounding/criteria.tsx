// Five of the viewpoints of Hill (1965), on the study of Tuyns and others.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { newDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import { textSource } from "../../../engine/request";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Choices, Frame, N, Scene } from "../../scene";
import { Diagram } from "./diagram";
import csv from "./oesophagus.csv?raw";

const adjusted = (term: string) => `cbind(cases, controls) ~ age + tobacco + ${term}`;
const doses = ["0-39", "40-79", "80-119", "120+"];

interface Criterion {
  name: string;
  /** The model, and the groups whose odds ratios are its last coefficients. */
  ratios?: { term: string; title: string; groups: string[]; base?: string };
  chain?: string[];
  notice(ratios: (number | null)[]): ComponentChildren;
}

const criteria: Criterion[] = [
  {
    name: "Strength",
    ratios: { term: "heavy", title: "Alcohol (g a day)", base: "under 80", groups: ["80 or more"] },
    notice: ([ratio]) => (
      <>
        Heavy drinkers have <N value={ratio} digits={2} /> times the odds of this cancer, at the
        same age and smoking. A lurking variable would need to be very strong to fake that.
      </>
    ),
  },
  {
    name: "Consistency",
    ratios: { term: "age:heavy", title: "Heavy drinkers aged", groups: ["25-54", "55-64", "65+"] },
    notice: () =>
      "The association is there in every age group. Better still, studies in other countries find it too, though their designs and flaws differ.",
  },
  {
    name: "Dose and response",
    ratios: { term: "dose", title: "Alcohol (g a day)", base: doses[0], groups: doses.slice(1) },
    notice: (ratios) => (
      <>
        The odds rise at every step, to <N value={ratios.at(-1)} digits={2} /> times those of the
        lightest drinkers. A lurking variable would have to climb the same steps.
      </>
    ),
  },
  {
    name: "Time order",
    chain: ["years of drinking", "a tumour starts", "diagnosis"],
    notice: () =>
      "A cause must come first. These men recalled their habits after diagnosis, which is this study’s weak point. Studies that follow healthy people for years find the drinking before the disease.",
  },
  {
    name: "Plausibility",
    chain: ["alcohol", "acetaldehyde", "damaged DNA"],
    notice: () =>
      "The body turns alcohol into acetaldehyde, which damages DNA. No one of the five is proof, but together they can leave cause as the only story that fits.",
  },
];

export const cancerStudy = () =>
  newDocument(textSource("Oesophageal cancer in Ille-et-Vilaine", csv), {
    formula: adjusted("heavy"),
    fitting: { method: "logistic" },
    computed: [
      { name: "heavy", expression: `as.numeric(alcohol == "80-119" | alcohol == "120+")` },
    ],
  });

const termOf = (term: string) =>
  term === "dose" ? `factor(alcohol, levels = c(${doses.map((dose) => `"${dose}"`)}))` : term;

async function oddsOf({ model }: Ask, { title, groups, base }: NonNullable<Criterion["ratios"]>) {
  const fitted = (await model.ratios()).slice(-groups.length);
  const all = base ? [{ estimate: 1, confLow: null, confHigh: null }, ...fitted] : fitted;
  const levels = base ? [base, ...groups] : groups;
  const column = (key: "estimate" | "confLow" | "confHigh") => all.map((row) => row[key] ?? NaN);
  const plot: Plot = {
    summary: `Odds ratios of cancer with 95% intervals, for ${groups.join(", ")}: ${title}.`,
    x: { title, scale: "category", levels },
    y: { title: "Odds ratio, log scale", scale: "log", domain: [0.7, 100] },
    layers: [
      {
        mark: "line",
        role: "guide",
        x: [-0.5, levels.length - 0.5],
        y: [1, 1],
        label: "no association",
      },
      {
        mark: "intervals",
        x: [...levels.keys()],
        y: column("estimate"),
        low: column("confLow"),
        high: column("confHigh"),
      },
    ],
  };
  return { plot, groups, ratios: fitted.map(({ estimate }) => estimate) };
}

function Chain({ names }: { names: string[] }) {
  return (
    <Diagram
      summary={names.join(", then ")}
      height={170}
      boxes={names.map((name, k) => ({ name, at: [60 + 90 * k, 25 + 60 * k] }))}
      arrows={names.slice(1).map((_, k) => [k, k + 1])}
    />
  );
}

export function Criteria() {
  const store = useStore();
  const chosen = useSignal(0);
  const { value } = useAnswer(
    "model",
    async (ask) => {
      const criterion = criteria[chosen.value];
      return { criterion, odds: criterion?.ratios && (await oddsOf(ask, criterion.ratios)) };
    },
    [chosen.value],
  );
  const { criterion, odds } = value ?? {};
  return (
    <Scene
      intro={
        <p>
          Nobody can assign people to drink heavily. In Brittany, Tuyns and colleagues compared men
          who had cancer of the oesophagus with men who did not. An odds ratio says roughly how many
          times as likely the cancer is in one group as in another. Weigh the evidence in five of
          Bradford Hill’s ways.
        </p>
      }
      picture={criterion?.chain ? <Chain names={criterion.chain} /> : <Frame plot={odds?.plot} />}
      controls={
        <Choices
          label="Evidence"
          value={chosen.value}
          choices={criteria.map(({ name }, index) => [index, name])}
          onChange={(index) => {
            const term = criteria[index]?.ratios?.term;
            if (term) store.show({ formula: adjusted(termOf(term)) });
            chosen.value = index;
          }}
        />
      }
      readouts={odds?.groups.map((group, k) => [
        `Odds ratio, ${group}`,
        formatNumber(odds.ratios[k], 2),
      ])}
      notice={criterion && <p>{criterion.notice(odds?.ratios ?? [])}</p>}
    />
  );
}
