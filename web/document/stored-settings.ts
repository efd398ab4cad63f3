// Settings as links and files store them: without their defaults, and with nothing lost on reading.
import * as v from "valibot";
import { Refusal } from "../engine/refusal";

/** The parts of a Valibot schema that say what it holds. */
export type Schema = v.GenericSchema & {
  wrapped?: Schema;
  entries?: Record<string, Schema>;
  item?: Schema;
};

export const unwrapped = (schema: Schema): Schema =>
  schema.wrapped ? unwrapped(schema.wrapped) : schema;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const areAlike = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** At any depth, so that an older page still opens a link that uses no newer setting. */
export function withoutDefaults(schema: Schema, value: unknown): unknown {
  const { entries, item } = unwrapped(schema);
  if (item && Array.isArray(value)) return value.map((each) => withoutDefaults(item, each));
  if (!entries || !isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(entries).flatMap(([key, entry]) => {
      const absent = v.safeParse(entry, undefined);
      const isDefault = absent.success && areAlike(absent.output, value[key]);
      return isDefault ? [] : [[key, withoutDefaults(entry, value[key])]];
    }),
  );
}

/** The path of the first thing in `given` that parsing left out of `parsed`. */
function dropped(given: unknown, parsed: unknown): string[] | undefined {
  if (typeof given !== "object" || given === null) return undefined;
  // A list of rows loses its repeats.
  if (Array.isArray(given) && given.every((item) => typeof item === "number")) return undefined;
  for (const [key, value] of Object.entries(given)) {
    const rest = Object.hasOwn(Object(parsed), key) ? dropped(value, Object(parsed)[key]) : [];
    if (rest) return [key, ...rest];
  }
  return undefined;
}

export function refuseNewer(subject: string, detail = ""): never {
  throw new Refusal(
    "link",
    `This ${subject} was made by a newer version of Regression Explorer${detail}. Reload the page, or open it on the site that made it.`,
  );
}

/** A setting or a value that this version does not know might change the fit, so it is refused. */
export function parsedWhole<Shape extends v.GenericSchema>(
  schema: Shape,
  given: unknown,
  subject: string,
): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(schema, given);
  const unknown = success ? dropped(given, output)?.join(".") : (v.getDotPath(issues[0]) ?? "");
  if (unknown === undefined) return output;
  const name = unknown.replace(/^settings\./, "").slice(0, 60);
  return refuseNewer(subject, name && `, or was altered: this one cannot read its “${name}”`);
}
