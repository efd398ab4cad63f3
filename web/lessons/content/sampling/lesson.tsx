import { simulatedDocument } from "../../../document/simulated";
import { simulationStart } from "../../sample-frame";
import type { Step } from "../../step";
import { Bells } from "./bells";
import { course } from "./course";
import { Errors } from "./errors";
import { Coverage, Straying } from "./many";
import { TwoBands } from "./two-bands";

export const steps: Step[] = [
  {
    question: "Where do the dots come from?",
    start: () => simulatedDocument({ ...course, n: 60, decimals: 0 }),
    Body: Bells,
  },
  {
    question: "Can we see the errors?",
    start: () => simulatedDocument({ ...course, seed: 5, n: 10, truthColumns: true }),
    Body: Errors,
  },
  {
    question: "How far does a fitted line stray from the truth?",
    start: simulationStart({ ...course, n: 15 }, { count: 1 }),
    Body: Straying,
  },
  {
    question: "What does “95% confident” mean?",
    start: simulationStart({ ...course, n: 30 }, { count: 30 }),
    Body: Coverage,
  },
  {
    question: "Are you estimating a mean, or predicting one student?",
    start: () => simulatedDocument({ ...course, n: 10 }),
    Body: TwoBands,
  },
];
