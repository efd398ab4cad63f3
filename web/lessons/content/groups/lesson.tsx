import { exampleDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Cells, women } from "./cells";
import { Dummies } from "./dummies";
import { firstKind, Kinds } from "./kinds";
import { OneModel } from "./one-model";
import { TwoGroups } from "./two-groups";

const penguins = (formula: string) => () => ({ ...exampleDocument("penguins"), formula });

export const steps: Step[] = [
  { question: "Can a line fit two groups?", start: penguins("mass ~ sex"), Body: TwoGroups },
  {
    question: "What if there are three?",
    start: penguins("flipperLength ~ species"),
    Body: Dummies,
  },
  {
    question: "Regression, ANOVA or ANCOVA?",
    start: penguins("mass ~ species"),
    Body: OneModel,
  },
  { question: "Which model suits which variables?", start: firstKind, Body: Kinds },
  { question: "What if all you have is a table of counts?", start: women, Body: Cells },
];
