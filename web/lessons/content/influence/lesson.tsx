import { exampleDocument } from "../../../document/document";
import type { Step } from "../../step";
import { Both, FarOut, Middle } from "./pulling";
import { Robust, Stars } from "./resisting";
import { withStray } from "./stray";

export const steps: Step[] = [
  {
    question: "Does an outlier always tilt the line?",
    start: () => withStray({ x: 5, y: 13 }),
    Body: Middle,
  },
  {
    question: "What if the point is far out to the side?",
    start: () => withStray({ x: 17, y: 12.5 }),
    Body: FarOut,
  },
  {
    question: "What makes a point influential?",
    start: () => withStray({ x: 11, y: 10 }),
    Body: Both,
  },
  {
    question: "Can a fit refuse to be pulled?",
    start: () => withStray({ x: 8, y: 16 }, { method: "huber" }),
    Body: Robust,
  },
  {
    question: "Should odd points be thrown away?",
    start: () => ({ ...exampleDocument("stars"), fitting: {} }),
    Body: Stars,
  },
];
