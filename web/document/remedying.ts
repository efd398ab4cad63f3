// What taking a remedy changes in a document.
import * as v from "valibot";
import type { Remedy } from "../engine/diagnostics";
import type { Settings } from "./document";
import { type Fitting, fittingSchema } from "./fitting";
import { ascending } from "./ranges";

/** The settings that a remedy can change. Those that it leaves alone may be absent. */
export type Remedied = NonNullable<Settings["tried"]>["before"];

/** Without what the document holds elsewhere, and what is unset or the default. */
function fittingOf(options: NonNullable<Remedy["options"]>): Fitting {
  const { level, contrasts, order, ...rest } = options;
  const given = Object.entries({ ...rest, order: order && Array.from(order) });
  const isSet = ([key, value]: [string, unknown]) =>
    value !== null && !["method ols", "covariance classical"].includes(`${key} ${value}`);
  return v.parse(fittingSchema, Object.fromEntries(given.filter(isSet)));
}

export function remedied(settings: Settings, remedy: Remedy): Record<"before" | "after", Remedied> {
  const { formula, excluded, fitting, computed } = settings;
  const { options, column } = remedy;
  return {
    before: { formula, excluded, ...(options && { fitting }), ...(column && { computed }) },
    after: {
      formula: remedy.formula ?? formula,
      excluded: ascending([...excluded, ...remedy.rows]),
      ...(options && { fitting: fittingOf(options) }),
      ...(column && { computed: [...computed, column] }),
    },
  };
}

/** A link may give an object's keys in another order. */
const spelled = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.entries(part).sort() : part,
  );

/** Whether the settings are still as the remedy left them. */
export const standsAs = (settings: Settings, after: Remedied): boolean =>
  Object.entries(after).every(
    ([key, value]) => spelled(settings[key as keyof Remedied]) === spelled(value),
  );
