import { useState } from "preact/hooks";

/** A number that is taken when it has been entered, if it is within its limits. */
export function NumberField(props: {
  label: string;
  value: number;
  min?: number;
  max?: number;
  whole?: boolean;
  onChange: (value: number) => void;
}) {
  const { label, value, min, max, whole, onChange } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        {...{ min, max, step: whole ? 1 : "any" }}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(input.valueAsNumber)
        }
      />
    </label>
  );
}
