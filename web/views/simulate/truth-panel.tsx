// The controls of the true model: one of the reader's own, or the fit taken for the truth.

import { range } from "d3-array";
import { simulatedDocument } from "../../document/simulated";
import { predictorsOf, type Simulation } from "../../document/simulation";
import { formatNumber } from "../../text/numbers";
import { Button } from "../button";
import { Choose } from "../controls";
import { Dial } from "../dial";
import { IfAllowed } from "../embed/limits";
import { NumberField } from "../number-field";
import { useStore } from "../store";
import { useTermText } from "../term-name";
import { allBreaks, BreakDial, lawNames, SizeDial } from "./parts";
import type { Drawn } from "./use-samples";
import { useSimulating, useSimulation } from "./use-simulation";

const mostFields = 8;
const size = { min: -1e100, max: 1e100 };

const layoutNames = [
  ["normal", "Normal"],
  ["uniform", "Uniform"],
  ["even", "As a trend"],
] as const;

/** The most negative correlation, on a dial's steps, that every pair can have without aliasing. */
const leastCorrelation = (count: number) => (Math.floor(-100 / Math.max(count - 1, 1)) + 1) / 100;

function OwnModel() {
  const store = useStore();
  const [truth, turn, slide] = useSimulation();
  const { slopes, collinearity } = truth;
  function setPredictors(count: number) {
    const simulation: Simulation = {
      ...truth,
      slopes: range(count).map((j) => slopes[j] ?? 1),
      predictors: truth.predictors.slice(0, count),
      collinearity: Math.max(collinearity, leastCorrelation(count)),
    };
    const { source, view, projector, digits, level, presenting, simulating } =
      store.document.peek();
    const kept = { view, projector, digits, level, presenting, simulating };
    // The columns change, so nothing that names one can stay.
    store.open({ ...simulatedDocument(simulation, kept), source });
  }
  return (
    <>
      <Choose
        label="Predictors"
        value={slopes.length}
        choices={[1, 2, 3, 4].map((count) => [count, String(count)] as const)}
        onChange={setPredictors}
      />
      <NumberField
        label="Intercept"
        {...{ ...size, value: truth.intercept }}
        onChange={(intercept) => turn({ intercept })}
      />
      {predictorsOf(truth).map((name, j) => (
        <NumberField
          label={`Slope of ${name}`}
          {...{ ...size, value: slopes[j] ?? 0 }}
          onChange={(to) => turn({ slopes: slopes.map((slope, k) => (k === j ? to : slope)) })}
        />
      ))}
      <Choose
        label="Laid out"
        value={truth.layout}
        choices={layoutNames}
        onChange={(layout) => turn({ layout })}
      />
      {slopes.length > 1 && (
        <Dial
          label="Predictors’ correlation"
          {...{ min: leastCorrelation(slopes.length), max: 0.99, step: 0.01, value: collinearity }}
          onChange={(to) => slide({ collinearity: to })}
        />
      )}
      <SizeDial />
      <NumberField
        label="Errors’ SD"
        {...{ min: 1e-100, max: 1e100, value: truth.sd }}
        onChange={(sd) => turn({ sd })}
      />
    </>
  );
}

function PretendedModel({ drawn }: { drawn?: Drawn }) {
  const [{ sd }, , slide] = useSimulation();
  const [{ coefficients }, choose] = useSimulating();
  const set = (term: string, value: number) =>
    choose({
      coefficients: [...coefficients.filter((each) => each.term !== term), { term, value }],
    });
  const terms = drawn?.coefficients ?? [];
  const termText = useTermText();
  return (
    <>
      <p class="hint">
        Your fit, taken for the truth, at your own predictors’ values. Set a coefficient, and the
        others are refitted around it.
      </p>
      {terms
        .filter(({ term }, k) => k < mostFields || term === drawn?.target.id)
        .map(({ term, truth }) => (
          <NumberField
            key={term}
            label={term === "(Intercept)" ? "Intercept" : termText(term)}
            value={
              coefficients.find((each) => each.term === term)?.value ?? Number(truth.toPrecision(5))
            }
            onChange={(value) => set(term, value)}
          />
        ))}
      {coefficients.length > 0 && (
        <button type="button" class="link" onClick={() => choose({ coefficients: [] })}>
          Use the fitted coefficients
        </button>
      )}
      <Dial
        label="Errors’ SD"
        {...{ min: 0.1, max: 4, step: 0.1, value: sd }}
        text={drawn?.sigma ? formatNumber(sd * drawn.sigma, 3) : `${formatNumber(sd)} × s`}
        onChange={(to) => slide({ sd: to })}
      />
    </>
  );
}

function StartFromScratch() {
  const store = useStore();
  const { projector } = store.document.value;
  const start = () => store.open(simulatedDocument({}, { view: "simulate", projector }));
  return (
    <IfAllowed to="source">
      <button type="button" onClick={start}>
        Start from scratch
      </button>
    </IfAllowed>
  );
}

export function TruthPanel({ drawn }: { drawn?: Drawn }) {
  const store = useStore();
  const [truth, turn] = useSimulation();
  const isSimulated = store.document.value.source.kind === "simulated";
  const isLocked = isSimulated && !store.allows("cells");
  const isBroken = truth.law !== "normal" || allBreaks.some((dial) => truth[dial] !== 0);
  const sound = Object.fromEntries(allBreaks.map((dial) => [dial, 0]));
  return (
    <div class="truth-panel no-report">
      <fieldset disabled={isLocked}>
        <legend>The true model</legend>
        {isSimulated ? <OwnModel /> : <PretendedModel drawn={drawn} />}
        <NumberField
          label="Seed"
          {...{ value: truth.seed, min: 0, max: 1e9, whole: true }}
          onChange={(seed) => turn({ seed })}
        />
        {!isSimulated && <StartFromScratch />}
      </fieldset>
      <fieldset disabled={isLocked}>
        <legend>Break an assumption</legend>
        <Choose
          label="Errors"
          value={truth.law}
          choices={lawNames}
          onChange={(law) => turn({ law })}
        />
        {allBreaks.map((dial) => (
          <BreakDial key={dial} of={dial} />
        ))}
        <Button off={!isBroken} onClick={() => turn({ ...sound, law: "normal" })}>
          Mend them all
        </Button>
      </fieldset>
    </div>
  );
}
