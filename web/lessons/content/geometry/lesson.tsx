import type { ExplorerDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Drop } from "./drop";
import { Equation } from "./equation";
import { Pythagoras } from "./pythagoras";
import { Reach } from "./reach";
import { threeRows } from "./three-rows";

const atTopic =
  (topic: string) =>
  (document: ExplorerDocument): ExplorerDocument => ({
    ...document,
    camera: undefined,
    view: "tests",
    tests: { ...document.tests, topic, matrixForm: true },
  });

export const steps: Step[] = [
  {
    question: "How do three rows become one equation?",
    start: threeRows,
    Body: Equation,
    opens: atTopic("working"),
  },
  {
    question: "What if each row had an axis of its own?",
    start: threeRows,
    Body: Reach,
    opens: (document) => ({ ...document, camera: undefined, residualSegments: true }),
  },
  {
    question: "Which point of the plane is nearest to y?",
    start: threeRows,
    Body: Drop,
    opens: atTopic("working"),
  },
  {
    question: "Why do the sums of squares add up?",
    start: threeRows,
    Body: Pythagoras,
    opens: atTopic("sums"),
  },
];
