// The panels that an embed shows, and what its readers may change.
import type { View } from "../../document/document";
import {
  type Embedding,
  type Freedom,
  fitPanels,
  type Panel,
  panelsOf,
  showsView,
  wholeExplorer,
  writeEmbedding,
} from "../../document/embedding";
import { Chip } from "../controls";
import { tabOf, tabsIn } from "../shell/tabs";

export interface Choice extends Embedding {
  height: number;
}

export const wholeChoice: Choice = { ...wholeExplorer, height: 720 };

const presetsFor = (view: View): [string, Choice][] => [
  ["One plot", { panels: ["plot"], allow: [], height: 420 }],
  [
    `${tabOf(view).title} view`,
    { panels: panelsOf(view), allow: ["rows", "display"], height: 720 },
  ],
  ["Whole explorer", wholeChoice],
];

const fitNames: Record<(typeof fitPanels)[number], string> = {
  plot: "Plot",
  equation: "Equation",
  table: "Coefficients",
  sentences: "Sentences",
  details: "Method’s details",
  residuals: "Residual plots",
};

const freedomNames: [Freedom, string][] = [
  ["model", "The model"],
  ["rows", "Which rows are used"],
  ["cells", "Cells and columns"],
  ["source", "The data set"],
  ["display", "Bands and digits"],
];

function Checks<Name extends string>(props: {
  legend: string;
  names: [Name, string][];
  chosen: readonly Name[];
  onChange: (chosen: Name[]) => void;
}) {
  const { chosen, onChange } = props;
  const toggle = (name: Name) =>
    onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  return (
    <fieldset class="embed-checks">
      <legend>{props.legend}</legend>
      {props.names.map(([name, text]) => (
        <label class="check" key={name}>
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export const hasSomethingToShow = (choice: Embedding): boolean =>
  tabsIn(wholeExplorer).some(({ view }) => showsView(choice, view));

export function EmbedChoices(props: {
  view: View;
  choice: Choice;
  onChange: (choice: Choice) => void;
}) {
  const { choice, onChange } = props;
  const panelNames: [Panel, string][] = [
    ["toolbar", "Toolbar"],
    ["model", choice.allow.includes("model") ? "Formula, pickers" : "Formula"],
    ...fitPanels.map((panel): [Panel, string] => [panel, fitNames[panel]]),
    ...tabsIn(wholeExplorer).flatMap(({ view, title }): [Panel, string][] =>
      view === "fit" ? [] : [[view, `${title} tab`]],
    ),
  ];
  const written = (embedding: Embedding) => String(writeEmbedding(embedding));
  return (
    <>
      <fieldset class="chips">
        <legend class="unseen">Start from</legend>
        {presetsFor(props.view).map(([name, preset]) => (
          <Chip
            key={name}
            on={written(preset) === written(choice)}
            onChange={() => onChange(preset)}
          >
            {name}
          </Chip>
        ))}
      </fieldset>
      <Checks
        legend="Show"
        names={panelNames}
        chosen={choice.panels}
        onChange={(panels) => onChange({ ...choice, panels })}
      />
      <Checks
        legend="Students may change"
        names={freedomNames}
        chosen={choice.allow}
        onChange={(allow) => onChange({ ...choice, allow })}
      />
    </>
  );
}
