import { exampleDocument } from "../../../document/document";
import { simulatedDocument } from "../../../document/simulated";
import { correlated } from "../../correlated";
import type { Step } from "../../step";
import { Divisors } from "./divisors";
import { cloud, Guessing } from "./guessing";
import { eightPoints, Rectangles } from "./rectangles";
import { Throw, thrown } from "./throw";
import { Units } from "./units";

export const steps: Step[] = [
  {
    question: "Can you tell the correlation by eye?",
    start: () => simulatedDocument(cloud(0)),
    Body: Guessing,
  },
  { question: "Where does r come from?", start: eightPoints, Body: Rectangles },
  {
    question: "Why not just use the covariance?",
    start: () => exampleDocument("cars"),
    Body: Units,
  },
  {
    question: "Why divide by n − 1?",
    start: () => simulatedDocument({ ...correlated(0.8), seed: 2, n: 20_000 }),
    Body: Divisors,
  },
  { question: "Does r = 0 mean no relation?", start: thrown, Body: Throw },
];
