// A line's formula with its two columns in other units.
import type { Settings } from "../document/document";
import { useStore } from "../views/store";
import { Choices } from "./scene";

/** A column as it is, or the name and expression of one that is computed. */
type Variable = string | readonly [name: string, expression: string];

export const standard = (name: string): Variable => [
  `${name}_z`,
  `(${name} - mean(${name})) / sd(${name})`,
];

export const rescaled = (...variables: [y: Variable, x: Variable]) =>
  ({
    formula: variables.map((each) => (typeof each === "string" ? each : each[0])).join(" ~ "),
    computed: variables.flatMap((each) =>
      typeof each === "string" ? [] : { name: each[0], expression: each[1] },
    ),
  }) satisfies Partial<Settings>;

type Scale = readonly [label: string, changes: ReturnType<typeof rescaled>];

export function UnitChoices({ scales }: { scales: readonly Scale[] }) {
  const store = useStore();
  return (
    <Choices
      label="Units"
      value={scales.findIndex(([, { formula }]) => formula === store.document.value.formula)}
      choices={scales.map(([label], index) => [index, label])}
      onChange={(index) => store.change(scales[index]?.[1] ?? {})}
    />
  );
}
