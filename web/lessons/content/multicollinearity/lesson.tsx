import type { Step } from "../../step";
import { Stretching } from "./ellipse";
import { Predicting, predictingAt } from "./predicting";
import { Remedies } from "./remedies";
import { ridge } from "./ridge";
import { Wobbling } from "./wobble";

export const steps: Step[] = [
  { question: "What holds a plane steady?", start: () => ridge(0), Body: Wobbling },
  {
    question: "What does the wobble do to the slopes?",
    start: () => ridge(0.8),
    Body: Stretching,
    opens: (document) => ({
      ...document,
      view: "tests",
      tests: { ...document.tests, topic: "region" },
    }),
  },
  {
    question: "Can a wobbling plane still predict?",
    start() {
      const document = ridge(0.98);
      return { ...document, ...predictingAt(document, { x: 1, y: 1 }) };
    },
    Body: Predicting,
    opens: (document) => ({ ...document, view: "predict" }),
  },
  {
    question: "What can be done about it?",
    start: () => ridge(0.98),
    Body: Remedies,
    opens: (document) => ({ ...document, view: "assumptions", check: "collinearity" }),
  },
];
