import type { Step } from "../../step";
import { Combination } from "./combination";
import { Conditional } from "./conditional";
import { Hill, Marginals } from "./hill";
import { crossedSample, Twisted, twistedSample, Uncorrelated } from "./impostors";
import { pairDocument } from "./pair";

const leaning = () => pairDocument({ r: "0.6" });

export const steps: Step[] = [
  { question: "What is a bell curve in two variables?", start: leaning, Body: Hill },
  { question: "What does each variable look like alone?", start: leaning, Body: Marginals },
  { question: "What about sums and differences?", start: leaning, Body: Combination },
  {
    question: "If you know a, what do you expect of b?",
    start: () => pairDocument({ r: "0.6", atX: "0.8" }),
    Body: Conditional,
  },
  {
    question: "Does uncorrelated mean independent?",
    start: () => pairDocument({ r: "0", atX: "1.5" }),
    Body: Uncorrelated,
    opens: crossedSample,
  },
  {
    question: "Are two normal variables always jointly normal?",
    start: () => pairDocument({ r: "0" }),
    Body: Twisted,
    opens: twistedSample,
  },
];
