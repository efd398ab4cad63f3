// Samples from a true model, or from the fit taken for the truth. docs/simulating.md describes it.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { columnEdits } from "../../document/simulated";
import { mostSamples } from "../../document/simulating";
import { asRefusal } from "../../engine/refusal";
import type { Plot } from "../../plots/description";
import { counted, formatCount } from "../../text/numbers";
import { Button } from "../button";
import { Choose } from "../controls";
import { NumberField } from "../number-field";
import { Hideable } from "../presenting/hiding";
import { useStore } from "../store";
import { addStyles } from "../styles";
import { Conclusion, Controls } from "../tests/topic";
import { CoverageTable, coverageSentence } from "./coverage";
import { sampleDocument } from "./open-sample";
import { DrawButtons, SampleFigure } from "./parts";
import { estimatesPlot, intervalsPlot, linesPlot, missesAmong, samplesInView } from "./pictures";
import { recipeText } from "./recipe";
import css from "./simulate.lazy.css?inline";
import { TruthPanel } from "./truth-panel";
import { useArrival } from "./use-arrival";
import { type Drawn, useSamples } from "./use-samples";
import { useSimulating } from "./use-simulation";

addStyles({ css });

function Picture(props: { plot?: Plot; class?: string; children: ComponentChildren }) {
  return props.plot ? (
    <figure class={props.class}>
      <div class="sample-plot">
        <SampleFigure plot={props.plot} />
      </div>
      <figcaption class="hint">{props.children}</figcaption>
    </figure>
  ) : null;
}

function Pictures({ drawn }: { drawn: Drawn }) {
  const { target, shown, lines, structure } = drawn;
  const arrived = useArrival(drawn.count);
  const traces = Math.min(arrived, lines?.fits.length ?? 0);
  const inView = samplesInView(arrived, shown);
  const held = structure.predictors.length > 1 ? ", with other predictors at typical values" : "";
  const beyond = target.bins.filter((bin) => bin < 0 || bin >= target.breaks.length - 1).length;
  return (
    <div class="sample-pictures">
      <Picture plot={useMemo(() => linesPlot(drawn, traces), [drawn, traces])}>
        The fits of {traces < arrived && "the first "}
        {counted(traces, "sample")}
        {held}. The dots and the bold amber line are sample {formatCount(shown)}.
      </Picture>
      <Picture plot={useMemo(() => estimatesPlot(target, arrived), [drawn, arrived])}>
        Bars are what {counted(arrived, "sample")} gave, and the curve is what the standard error
        claims.{beyond > 0 && ` Off the scale: ${formatCount(beyond)}.`}
      </Picture>
      <Picture
        class="sample-intervals"
        plot={useMemo(() => intervalsPlot(target, arrived, shown), [drawn, inView.at(-1)])}
      >
        One interval for each sample. Those in bold orange miss: {missesAmong(target, inView)} of
        these {inView.length}.
      </Picture>
    </div>
  );
}

function OneSample({ drawn }: { drawn: Drawn }) {
  const store = useStore();
  const [{ count }, choose] = useSimulating();
  const { shown, target } = drawn;
  const later = target.misses.indexOf(1, shown);
  const nextMiss = 1 + (later < 0 ? target.misses.indexOf(1) : later);
  const document = store.document.value;
  const open = () =>
    sampleDocument(document, drawn).then(
      (sample) => store.open(sample),
      (error) => (store.alert.value = asRefusal(error).message),
    );
  return (
    <Controls>
      <NumberField
        label="Sample shown"
        {...{ value: shown, min: 1, max: mostSamples, whole: true }}
        onChange={(to) => choose({ shown: to, count: Math.max(count, to) })}
      />
      <Button off={!nextMiss} onClick={() => choose({ shown: nextMiss })}>
        Next miss
      </Button>
      {store.allows(document.source.kind === "simulated" ? "cells" : "source") && (
        <button type="button" onClick={open}>
          Open this sample as the data
        </button>
      )}
    </Controls>
  );
}

/** Says what each change did, but nothing as the view opens. */
function useAnnounced(drawn: Drawn | undefined) {
  const store = useStore();
  const isOpen = useRef(false);
  useEffect(() => {
    if (!drawn) return;
    const words = coverageSentence(drawn).map((part) => Object(part).figure ?? part);
    const isShown = store.shows("sentences") && store.shows("verdicts");
    const text = isShown ? words.join("") : `${counted(drawn.count, "sample")}.`;
    if (isOpen.current)
      store.announce(`${drawn.target.name}, sample ${drawn.shown} shown. ${text}`);
    isOpen.current = true;
  }, [drawn]);
}

function Simulation() {
  const document = useStore().document.value;
  const [, choose] = useSimulating();
  const { value, error } = useSamples();
  const drawn = error ? undefined : value;
  const hasChangedCells =
    document.source.kind === "simulated" && columnEdits(document).length < document.edits.length;
  useAnnounced(drawn);
  return (
    <div class="simulate">
      <div class="sample-top">
        <Controls>
          {drawn && (
            <Choose
              label="Watch"
              value={drawn.target.id}
              choices={drawn.targets.map(({ id, name }) => [id, name] as const)}
              onChange={(target) => choose({ target })}
            />
          )}
          <DrawButtons />
        </Controls>
        {error && (
          <p class="message caution" role="status">
            {error.kind === "notOffered"
              ? "Samples are fitted by least squares. Choose that method, or start from scratch."
              : error.message}
          </p>
        )}
        {drawn && <Pictures drawn={drawn} />}
        {drawn && <Conclusion sentence={coverageSentence(drawn)} />}
      </div>
      <TruthPanel drawn={drawn} />
      {drawn && (
        <div class="sample-reading">
          {!drawn.isInReach && (
            <p class="message">
              The formula leaves out part of the true model. A predictor that it has is held to its
              true slope, and the other coefficients to what then comes nearest.
            </p>
          )}
          {hasChangedCells && <p class="message">Samples take no notice of changed cells.</p>}
          <OneSample drawn={drawn} />
          <CoverageTable drawn={drawn} />
          <p class="hint">{recipeText(document, drawn)}</p>
        </div>
      )}
    </div>
  );
}

/** The truth would give away a fit that is hidden. */
export const SimulateView = () => (
  <Hideable part={["fit", "numbers"]} noted>
    <Simulation />
  </Hideable>
);
