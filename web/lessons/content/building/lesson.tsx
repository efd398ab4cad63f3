import type { ExplorerDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Check, Revise } from "./checks";
import { Choose } from "./choose";
import { firstDraft, ozoneDays, withDraft } from "./draft";
import { Purpose } from "./purpose";
import { Rivals, withRivals } from "./rivals";
import { Scope, withDay } from "./scope";

/** The reader's own model, or one that they might have had by now if they came straight here. */
const carried =
  (draft: typeof firstDraft) =>
  (before?: ExplorerDocument): ExplorerDocument =>
    before ?? { ...ozoneDays(), ...withDraft(draft) };

const chosen = { ...firstDraft, predictors: ["temperature", "wind", "sunlight"] };
const revised = { ...chosen, response: "I(ozone^(1/3))", bent: ["wind"] };

export const steps: Step[] = [
  { question: "What is the model for?", start: ozoneDays, Body: Purpose },
  {
    question: "Which predictors belong in it?",
    start: (before) => ({ ...(before ?? ozoneDays()), ...withDraft(firstDraft) }),
    carriesOn: true,
    Body: Choose,
  },
  {
    question: "Does it pass its checks?",
    start: carried(chosen),
    carriesOn: true,
    Body: Check,
    opens: (document) => ({ ...document, view: "assumptions" }),
  },
  {
    question: "Can you mend it?",
    start: carried(chosen),
    carriesOn: true,
    Body: Revise,
    opens: (document) => ({ ...document, view: "assumptions" }),
  },
  {
    question: "Is it better than its rivals?",
    start: carried(revised),
    carriesOn: true,
    Body: Rivals,
    opens: withRivals,
  },
  {
    question: "Where does it apply?",
    start: carried(revised),
    carriesOn: true,
    Body: Scope,
    opens: withDay,
  },
];
