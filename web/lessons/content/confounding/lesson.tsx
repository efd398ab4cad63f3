import { exampleDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Criteria, cancerStudy } from "./criteria";
import { Lottery } from "./lottery";
import { Simpson } from "./simpson";
import { Holding, Stories } from "./stories";
import { experiment, observed } from "./worlds";

export const steps: Step[] = [
  { question: "Does tutoring raise marks?", start: () => observed("cause"), Body: Stories },
  {
    question: "What if we could measure motivation?",
    start: () => observed("common"),
    Body: Holding,
  },
  {
    question: "Can a third variable turn a slope round?",
    start: () => ({ ...exampleDocument("penguins"), formula: "billDepth ~ billLength" }),
    Body: Simpson,
  },
  { question: "What does randomising change?", start: () => experiment(false), Body: Lottery },
  { question: "And when no experiment is possible?", start: cancerStudy, Body: Criteria },
];
