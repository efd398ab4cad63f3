// Simulated students, whose tutoring and marks may both depend on their motivation.
import type { ExplorerDocument } from "../../../document/document";
import { simulatedDocument } from "../../../document/simulated";

/** Of tutoring with marks. The spreads are 2 hours and 10 marks. */
const correlation = 0.6;
const marksPerHour = 10 / 2;

/** How strongly motivation goes with each of the two. */
const pulls = { cause: 0, common: Math.sqrt(correlation), confounding: 0.6 };

export type Story = keyof typeof pulls;

/** What an hour of tutoring really adds to a mark. */
export const effectIn = (story: Story): number =>
  story === "common"
    ? 0
    : (marksPerHour * (correlation - pulls[story] ** 2)) / (1 - pulls[story] ** 2);

const short = (value: number) => Number(value.toFixed(4));

/** The hours and marks are the same in every story. Motivation is drawn given them, to suit it. */
export function motivationIn(story: Story): ExplorerDocument["computed"] {
  const shared = pulls[story] / (1 + correlation);
  const own = Math.sqrt(1 - 2 * shared * pulls[story]);
  const seen = "((tutoring - 8) / 2 + (mark - 60) / 10)";
  return [
    { name: "motivation", expression: `${short(shared)} * ${seen} + ${short(own)} * chance` },
    {
      name: "third",
      expression: "(motivation > -0.43) + (motivation > 0.43)",
    },
  ];
}

const units = [{ column: "tutoring", unit: "hours" }];

export const observed = (story: Story) =>
  simulatedDocument(
    {
      seed: 12,
      n: 300,
      response: "mark",
      predictors: ["tutoring", "chance"],
      means: [8, 0],
      spreads: [2, 1],
      slopes: [marksPerHour * correlation, 0],
      intercept: 60 - 8 * marksPerHour * correlation,
      sd: 10 * Math.sqrt(1 - correlation ** 2),
    },
    { formula: "mark ~ tutoring", computed: motivationIn(story), units },
  );

export const experimentEffect = 1;

/** Here tutoring and marks are made from their causes, so that one of the causes can be cut. */
export const assignedBy = (isLottery: boolean): ExplorerDocument["computed"] => [
  {
    name: "tutoring",
    expression: isLottery ? "8 + 2 * chance" : "8 + 1.6 * motivation + 1.2 * chance",
  },
  { name: "mark", expression: `52 + ${experimentEffect} * tutoring + 7 * motivation + luck` },
  ...motivationIn("cause").slice(1),
];

export const experiment = (isLottery: boolean) =>
  simulatedDocument(
    {
      seed: 3,
      n: 300,
      response: "luck",
      predictors: ["motivation", "chance"],
      means: [0],
      spreads: [1],
      slopes: [0, 0],
      intercept: 0,
      sd: 5,
    },
    { formula: "mark ~ tutoring", computed: assignedBy(isLottery), units },
  );
