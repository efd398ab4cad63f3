// Twelve taxi rides, and the reader's line through them.
import type { ComponentChildren, ComponentType } from "preact";
import type { Settings } from "../../../document/document";
import { simulatedDocument } from "../../../document/simulated";
import type { Simulation } from "../../../document/simulation";
import type { Request } from "../../../engine/request";
import type { Target } from "../../../views/guess/guesses";
import { type Guesses, useGuesses } from "../../../views/guess/use-guesses";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf } from "../../fitted";

const units = [
  { column: "distance", unit: "km" },
  { column: "fare", unit: "€" },
];

export const rides = (truth: Partial<Simulation> = {}, settings: Partial<Settings> = {}) =>
  simulatedDocument(
    {
      seed: 9,
      n: 12,
      response: "fare",
      predictors: ["distance"],
      intercept: 6,
      slopes: [2],
      means: [5.5],
      spreads: [2.6],
      layout: "even",
      decimals: 1,
      sd: 3,
      ...truth,
    },
    { units, ...settings },
  );

export interface GuessingProps {
  guesses: Guesses;
}

/** A step's body that is drawn once there is a fit to guess at. */
export function withGuesses(Body: ComponentType<GuessingProps>) {
  const Ready = (props: { target: Target; request: Request }) => (
    <Body guesses={useGuesses(props.target, props.request)} />
  );
  return () => {
    const { value, request } = useAnswer("model", async (ask): Promise<Target> => {
      const fit = await fittedOf(ask);
      return { ...fit, effects: [fit.picture], effectCount: 1, surface: undefined };
    });
    return value && request ? <Ready target={value} request={request} /> : null;
  };
}

/** A bar, or a field, under its name. */
export const Labelled = (props: { text: string; children: ComponentChildren }) => (
  <div class="stacked">
    <span class="hint">{props.text}</span>
    {props.children}
  </div>
);
