import { Chip } from "../../../views/controls";

/** Any of a few names, but no fewer than `fewest`. */
export function Switches(props: {
  label: string;
  names: readonly string[];
  on: readonly string[];
  fewest?: number;
  onChange: (on: string[]) => void;
}) {
  const { names, on, fewest = 0 } = props;
  function flip(name: string, isOn: boolean) {
    const next = names.filter((other) => (other === name ? isOn : on.includes(other)));
    if (next.length >= fewest) props.onChange(next);
  }
  return (
    <fieldset class="switches">
      <legend>{props.label}</legend>
      {names.map((name) => (
        <Chip on={on.includes(name)} onChange={(isOn) => flip(name, isOn)}>
          {name}
        </Chip>
      ))}
    </fieldset>
  );
}
