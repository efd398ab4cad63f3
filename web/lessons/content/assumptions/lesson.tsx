import { exampleDocument } from "../../../document/document";
import { simulationStart } from "../../sample-frame";
import type { Step } from "../../step";
import { Independence, Linearity, Normality, Spread, sampleCount } from "./breaking";
import { Quartet } from "./quartet";

/** Every step starts with its assumption sound, and watches this. */
const watching = (target: string) =>
  simulationStart({ seed: 2, n: 40, layout: "even" }, { count: sampleCount, target });

export const steps: Step[] = [
  { question: "What if the errors are not normal?", start: watching("x"), Body: Normality },
  { question: "What if the truth is not straight?", start: watching("mean-high"), Body: Linearity },
  { question: "What if the spread is unequal?", start: watching("new-high"), Body: Spread },
  { question: "What if the errors are not independent?", start: watching("x"), Body: Independence },
  {
    question: "Would the numbers warn you?",
    start: () => exampleDocument("anscombe"),
    Body: Quartet,
  },
];
