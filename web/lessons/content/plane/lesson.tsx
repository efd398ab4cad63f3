import { simulatedDocument } from "../../../document/simulated";
import type { Step } from "../../step";
import { cars } from "./cars";
import { Path } from "./path";
import { opposed, Reversal } from "./reversal";
import { Slice } from "./slice";
import { Tilt } from "./tilt";

export const steps: Step[] = [
  {
    question: "What does a line become with two predictors?",
    start: () => cars("mpg ~ wt"),
    Body: Tilt,
  },
  {
    question: "What does “holding the other fixed” mean?",
    start: () => cars(),
    Body: Slice,
    opens: (document) => ({ ...document, surface: false }),
  },
  { question: "Why is the slope steeper for weight alone?", start: () => cars(), Body: Path },
  {
    question: "When do the two slopes agree?",
    start: () => simulatedDocument(opposed),
    Body: Reversal,
  },
];
