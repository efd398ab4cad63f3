// The model that the reader builds, which is kept as the formula of each step's document.
import { type ExplorerDocument, exampleDocument } from "../../../document/document";

export interface Draft {
  response: string;
  predictors: string[];
  /** The predictors that also enter squared. */
  bent: string[];
}

export const weather = ["temperature", "wind", "sunlight"];
export const candidates = [...weather, "weekend", "moon"];

export const scales = [
  ["ozone", "As measured"],
  ["I(ozone^(1/3))", "Cube root"],
  ["log(ozone)", "Log"],
] as const;

export const firstDraft: Draft = { response: "ozone", predictors: ["temperature"], bent: [] };

const squared = (name: string) => `I(${name}^2)`;

export function withDraft({ response, predictors, bent }: Draft): { formula: string } {
  const terms = candidates
    .filter((name) => predictors.includes(name))
    .flatMap((name) => (bent.includes(name) ? [name, squared(name)] : name));
  return { formula: `${response} ~ ${terms.join(" + ") || 1}` };
}

export function draftOf({ formula }: { formula: string }): Draft {
  const [response = "", right = ""] = formula.split(" ~ ");
  const terms = right.split(" + ");
  return {
    response,
    predictors: candidates.filter((name) => terms.includes(name)),
    bent: candidates.filter((name) => terms.includes(squared(name))),
  };
}

/** The days with nothing missing, so that every model has the same rows. */
export const ozoneDays = (): ExplorerDocument => ({
  ...exampleDocument("ozone"),
  ...withDraft(firstDraft),
  filter: "!is.na(ozone) & !is.na(sunlight)",
  // Day 0 was a Thursday, and the first new moon came 6.9 days later.
  computed: [
    { name: "weekend", expression: "as.numeric((as.numeric(date) + 3) %% 7 >= 5)" },
    { name: "moon", expression: "round((as.numeric(date) - 6.9) %% 29.53, 1)" },
  ],
});
