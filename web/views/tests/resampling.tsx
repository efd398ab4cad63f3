import { coefficientNames } from "../../document/tests";
import { Choose } from "../controls";
import { NumberField } from "../number-field";
import { useTermText } from "../term-name";
import { Bootstrap } from "./bootstrap";
import { Permutation } from "./permutation";
import { TermChips } from "./term-test";
import { asChoices, Controls, type TopicProps } from "./topic";

const methods = [
  ["rows", "Bootstrap of rows"],
  ["residuals", "Bootstrap of residuals"],
  ["permutation", "Permutation test"],
] as const;

export function Resampling(props: TopicProps) {
  const termText = useTermText();
  const { model, choices, choose } = props;
  const { resample, count, seed } = choices;
  return (
    <>
      <Controls>
        <Choose
          label="Resampling"
          value={resample}
          choices={methods}
          onChange={(chosen) => choose({ resample: chosen })}
        />
        {resample === "permutation" ? (
          <TermChips {...props} />
        ) : (
          <Choose
            label="Coefficient"
            value={choices.coefficient}
            choices={asChoices(coefficientNames(model), termText)}
            onChange={(coefficient) => choose({ coefficient })}
          />
        )}
        <NumberField
          label="Resamples"
          {...{ value: count, min: 100, max: 100_000, whole: true }}
          onChange={(to) => choose({ count: to })}
        />
        <NumberField
          label="Seed"
          {...{ value: seed, min: 0, max: 1e9, whole: true }}
          onChange={(to) => choose({ seed: to })}
        />
        <button type="button" onClick={() => choose({ seed: (seed + 1) % 1e9 })}>
          Draw again
        </button>
      </Controls>
      {resample === "permutation" ? (
        <Permutation {...props} />
      ) : (
        <Bootstrap {...props} resample={resample} />
      )}
    </>
  );
}
