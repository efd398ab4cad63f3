import { NumberField } from "../number-field";
import { useStore } from "../store";

const rounded = (value: number) => Number(value.toPrecision(10));

/** The document's confidence level, as a percentage or as α. */
export function LevelField({ as }: { as: "confidence" | "alpha" }) {
  const store = useStore();
  const { level } = store.document.value;
  if (!store.allows("model")) return null;
  const set = (value: number) => store.change({ level: rounded(value) });
  return as === "alpha" ? (
    <NumberField
      label="Significance level α"
      {...{ value: rounded(1 - level), min: 0.0001, max: 0.99 }}
      onChange={(alpha) => set(1 - alpha)}
    />
  ) : (
    <NumberField
      label="Confidence (%)"
      {...{ value: rounded(100 * level), min: 1, max: 99.99 }}
      onChange={(percent) => set(percent / 100)}
    />
  );
}
