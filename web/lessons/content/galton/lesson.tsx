import { exampleDocument } from "../../../document/document";
import { simulatedDocument } from "../../../document/simulated";
import { correlated } from "../../correlated";
import type { Step } from "../../step";
import { Retest, retests } from "./retest";
import { Strips } from "./strips";
import { BothWays, Scissors } from "./two-lines";
import { Units } from "./units";

const heights = () => exampleDocument("galton");

export const steps: Step[] = [
  { question: "Do tall parents have equally tall children?", start: heights, Body: Strips },
  { question: "Is the slope the same thing as the correlation?", start: heights, Body: Units },
  { question: "Do tall children have equally tall parents?", start: heights, Body: BothWays },
  {
    question: "When do the two lines agree?",
    start: () => simulatedDocument({ seed: 11, n: 300, ...correlated(0.5) }),
    Body: Scissors,
  },
  {
    question: "So is everyone becoming average?",
    start: () => simulatedDocument(retests),
    Body: Retest,
  },
];
