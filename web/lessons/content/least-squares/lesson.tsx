import type { ExplorerDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Bowl } from "./bowl";
import { ByEye } from "./by-eye";
import { Meter } from "./meter";
import { rides, withGuesses } from "./rides";
import { Scores } from "./scores";
import { Shares } from "./shares";
import { interceptFor } from "./turns";

function guessing(misses: "squares" | "segments", intercept = 14, slope = 0): ExplorerDocument {
  const terms = [
    { of: [], as: "", times: intercept },
    { of: ["distance"], as: "", times: slope },
  ];
  const guesses = [{ slot: 0 as const, name: "Your line", response: "fare", terms }];
  const document = rides();
  return { ...document, guessing: { ...document.guessing, open: true, misses, guesses } };
}

function covered(document: ExplorerDocument): ExplorerDocument {
  const until = "untilRevealed";
  const hidden = { fit: until, numbers: until, sentences: until } as const;
  return { ...document, presenting: { ...document.presenting, hidden } };
}

/** With room for the steepest line. */
async function pinned(): Promise<ExplorerDocument> {
  const document = guessing("segments", await interceptFor(rides(), -0.5), -0.5);
  const plots = [{ of: ["distance", "fare"], y: { from: 0, to: 35 } }];
  return { ...document, presenting: { ...document.presenting, plots } };
}

export const steps: Step[] = [
  {
    question: "When do points lie exactly on a line?",
    start: () => rides({ seed: 3, intercept: 5, slopes: [2.5], sd: 0, truthColumns: true }),
    Body: Meter,
  },
  {
    question: "Can you find the best line by eye?",
    start: () => covered(guessing("squares")),
    Body: withGuesses(ByEye),
  },
  {
    question: "Why square the misses?",
    start: pinned,
    Body: withGuesses(Scores),
  },
  {
    question: "Is there only one best line?",
    start: () => guessing("squares"),
    Body: withGuesses(Bowl),
  },
  { question: "How much does the line explain?", start: () => rides(), Body: Shares },
];
