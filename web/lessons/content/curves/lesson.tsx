import type { Step } from "../../step";
import { Beyond, earlySummer } from "./beyond";
import { halfHeldOut, Overfit } from "./overfit";
import { enzyme, Parameters } from "./parameters";
import { asMeasured, Powers } from "./powers";
import { crashTest, Smoothers } from "./smoothers";

export const steps: Step[] = [
  { question: "Can a linear model bend?", start: enzyme, Body: Parameters },
  { question: "Can you straighten the data instead?", start: asMeasured, Body: Powers },
  { question: "Is a closer fit a better one?", start: halfHeldOut, Body: Overfit },
  { question: "What if no formula has the right shape?", start: crashTest, Body: Smoothers },
  { question: "What happens past the end of the data?", start: earlySummer, Body: Beyond },
];
