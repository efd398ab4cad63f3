// The form of link that people can read and write: example=mtcars&formula=mpg~wt&method=huber.
import * as v from "valibot";
import { Refusal } from "../engine/refusal";
import { type ExplorerDocument, exampleDocument, settingsSchema } from "./document";
import { unescaped } from "./escapes";
import { isHosted } from "./hosted";
import { parts } from "./presenting";
import { formulaOf, simulationSchema } from "./simulation";
import { areAlike, isRecord, type Schema, unwrapped } from "./stored-settings";

type Fields = Record<string, unknown>;

/** The groups of settings whose members need no prefix, in the order in which a name is looked up. */
const groups = [[], ["fitting"], ["presenting"], ["simulation"]];
const hidings = new Map([
  ["hide", "forGood"],
  ["reveal", "untilRevealed"],
]);

function refuse(message: string): never {
  throw new Refusal("link", message);
}

const schemaAt = (path: string[]) =>
  path.reduce<Schema | undefined>((schema, key) => {
    const entries = (schema && unwrapped(schema).entries) ?? {};
    return Object.hasOwn(entries, key) ? entries[key] : undefined;
  }, settingsSchema);

const pathOf = (key: string) =>
  key === "simulate"
    ? ["simulation", "seed"]
    : groups.map((group) => [...group, ...key.split(".")]).find(schemaAt);

const isKey = (key: string) => ["example", "src", ...hidings.keys()].includes(key) || pathOf(key);

/** An "&" starts a field only before "name=", and within the query of `src` only before a known one. */
function fieldsOf(link: string): Map<string, string> {
  const fields: [string, string][] = [];
  for (const field of link.split(/&(?=[a-z][\w.-]*=(?!=)|$)/).filter(Boolean)) {
    const [, key = "", value = ""] = /^([^=]*)=?(.*)$/s.exec(field) ?? [];
    const last = fields.at(-1);
    if (isKey(key)) fields.push([key, value]);
    else if (last?.[0] === "src" && last[1].includes("?")) last[1] += `&${field}`;
    else {
      refuse(
        `This link has a part called “${key.slice(0, 40)}”, which this page does not know. It may have been cut short, or be meant for a newer version.`,
      );
    }
  }
  // An address that is written out keeps its own escapes.
  const isAddress = (key: string, value: string) => key === "src" && value.includes("://");
  return new Map(fields.map(([key, text]) => [key, isAddress(key, text) ? text : unescaped(text)]));
}

function refuseChoice(key: string, text: string, choices: readonly unknown[]): never {
  return refuse(
    `There is no ${key} called “${text.slice(0, 40)}”. The choices are ${choices.join(", ")}.`,
  );
}

/** The first reading of the text that the setting takes. */
function valueFor(schema: Schema, key: string, text: string): unknown {
  const number = (piece: string) => (piece.trim() && Number.isFinite(+piece) ? +piece : null);
  const pieces = text ? text.split(",") : [];
  const truth = text === "true" || text === "false" ? [text === "true"] : [];
  const readings = [number(text) ?? text, text, ...truth, pieces.map(number), pieces];
  const value = readings.find((reading) => v.is(schema, reading));
  if (value !== undefined) return value;
  const inner = unwrapped(schema);
  if ("options" in inner && inner.type === "picklist") refuseChoice(key, text, inner.options as []);
  const range = "pipe" in inner ? ", or is out of its range" : "";
  return refuse(`“${text.slice(0, 40)}” is not a value that “${key}” takes${range}.`);
}

function withValue(fields: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const own = isRecord(fields) ? fields : {};
  return { ...own, [key]: withValue(own[key], rest, value) };
}

function changesOf(key: string, text: string): [path: string[], value: unknown][] {
  const path = pathOf(key);
  if (path) return [[path, valueFor(schemaAt(path) as Schema, key, text)]];
  if (!hidings.has(key)) return [];
  return text.split(",").flatMap((part): [string[], unknown][] => {
    if (!v.is(v.picklist(parts), part)) refuseChoice("part", part, parts);
    return [
      [["presenting", "hidden", part], hidings.get(key)],
      [["presenting", "handedOut"], true],
    ];
  });
}

/** An example brings its own model and units. Its method's options go with its method. */
function baseOf(example: string | undefined, hasMethod: boolean): Fields {
  const base = v.parse(settingsSchema, example === undefined ? {} : exampleDocument(example));
  return hasMethod ? { ...base, fitting: {} } : base;
}

export function plainPayload(link: string) {
  const fields = fieldsOf(link);
  const src = fields.get("src");
  const isSimulated = fields.has("simulate");
  if (src !== undefined && fields.has("example")) {
    refuse("This link names both an example and a file. Leave out “example” or “src”.");
  }
  if (isSimulated && (src !== undefined || fields.has("example"))) {
    refuse("This link names both a simulation and other data. Leave out one of them.");
  }
  const example =
    src === undefined && !isSimulated ? (fields.get("example") ?? "mtcars") : undefined;
  const settings = [...fields]
    .flatMap(([key, text]) => changesOf(key, text))
    .reduce<unknown>(
      (whole, [path, value]) => withValue(whole, path, value),
      baseOf(example, fields.has("method")),
    );
  if (!isSimulated) return { data: example === undefined ? { src } : { example }, settings };
  const formula =
    fields.get("formula") ?? formulaOf(v.parse(simulationSchema, Object(settings).simulation));
  return { data: { simulated: true }, settings: { ...Object(settings), formula } };
}

const encoded = (value: unknown) =>
  encodeURIComponent(String(value)).replace(/%2[BC]/g, decodeURIComponent);

function fieldsFor(value: unknown, base: unknown, path: string[] = []): string[] {
  if (areAlike(value, base)) return [];
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([key, inner]) =>
      fieldsFor(inner, Object(base)[key], [...path, key]),
    );
  }
  const short = path.slice(1).join(".");
  return [`${areAlike(pathOf(short), path) ? short : path.join(".")}=${encoded(value)}`];
}

/** The plain form, if it holds the whole document, and spells out nothing that is hidden. */
export function plainLink(document: ExplorerDocument): string | undefined {
  const { source, edits, presenting } = document;
  if (edits.length > 0 || parts.some((part) => presenting.hidden[part])) return undefined;
  const example = source.kind === "example" ? source.id : undefined;
  const src = isHosted(source) && areAlike(source.options, {}) ? source.hosted.address : undefined;
  const isSimulated = source.kind === "simulated";
  if (!example && !src && !isSimulated) return undefined;
  try {
    const settings = v.parse(settingsSchema, document);
    const base = baseOf(example, false);
    const hasMethod = settings.fitting.method !== Object(base.fitting).method;
    const { simulation } = settings;
    const named = example ? `example=${example}` : `src=${src}`;
    const given = isSimulated && {
      formula: formulaOf(simulation),
      simulation: v.parse(simulationSchema, { seed: simulation.seed }),
    };
    const fields = fieldsFor(settings, { ...baseOf(example, hasMethod), ...given });
    const link = [isSimulated ? `simulate=${simulation.seed}` : named, ...fields].join("&");
    const read = plainPayload(link);
    const isWhole = areAlike(v.parse(settingsSchema, read.settings), settings);
    return isWhole && read.data.src === src ? link : undefined;
  } catch {
    // A list of objects, for one, has no plain form, and is refused when it is read back.
    return undefined;
  }
}
