// The document that a host page asks of an element, by its attributes or its property.
import * as v from "valibot";
import {
  type ExplorerDocument,
  exampleDocument,
  exampleNamed,
  newDocument,
  settingsSchema,
} from "../document/document";
import { type Embedding, type EmbeddingText, readEmbedding } from "../document/embedding";
import { firstFormula } from "../document/first-model";
import { Refusal } from "../engine/refusal";
import { textSource } from "../engine/request";
import { askOf } from "../views/ask-of";
import { openLink } from "../views/open-link";
import { overviewOf } from "../views/overview";
import type { ElementDocument } from "./element-types.js";

type Attribute = "link" | "src" | "data" | "example" | "formula" | "view" | "lesson";

/** With neither `reopens` nor `document`, they change the document that is shown. */
export interface Wishes extends Partial<Record<Attribute, string | null>> {
  reopens?: boolean;
  document?: ElementDocument;
}

const text = v.optional(v.string());
/** `source` and `edits` come from another element's document, and the engine checks the rest. */
const givenSchema = v.strictObject({
  ...v.partial(settingsSchema).entries,
  example: text,
  data: text,
  source: v.optional(v.looseObject({ kind: v.string() })),
  edits: v.optional(v.array(v.unknown())),
});

function checked<Schema extends v.GenericSchema>(schema: Schema, given: unknown) {
  const { issues, output } = v.safeParse(schema, given);
  if (!issues) return output as v.InferOutput<Schema>;
  const [issue] = issues;
  const fault = issue.expected === "never" ? "There is no such setting" : issue.message;
  throw new Refusal(
    "embed",
    `The document’s “${v.getDotPath(issue) ?? "value"}” is wrong. ${fault}.`,
  );
}

async function opened({ link, src, data, example }: Wishes): Promise<ExplorerDocument> {
  if (link) return openLink(link.replace(/^((https?|file):[^#]*)?#/, ""));
  if (src) return openLink(`src=${encodeURIComponent(new URL(src, document.baseURI).href)}`);
  if (!data) return exampleDocument(example ?? undefined);
  const table = newDocument(textSource("Data", data));
  return { ...table, formula: firstFormula((await overviewOf(askOf(table))).columns) };
}

function withSettings(base: ExplorerDocument, settings: object): ExplorerDocument {
  const given = Object.entries(settings).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  if (given.length === 0) return base;
  const whole = checked(settingsSchema, { ...base, ...Object.fromEntries(given) });
  // Only what was given is replaced, since the store tells a change by identity.
  return { ...base, ...Object.fromEntries(given.map(([key]) => [key, Reflect.get(whole, key)])) };
}

async function givenDocument(given: ElementDocument): Promise<ExplorerDocument> {
  checked(givenSchema, given);
  const {
    example,
    data,
    source,
    edits = [],
    ...settings
  } = given as Partial<ExplorerDocument> & Pick<ElementDocument, "example" | "data">;
  if (source?.kind === "example") exampleNamed(source.id);
  const base = source ? { ...newDocument(source), edits } : await opened({ example, data });
  return withSettings(base, settings);
}

export async function readWishes(
  wishes: Wishes,
  lists: EmbeddingText,
  current?: ExplorerDocument,
): Promise<[ExplorerDocument, Embedding]> {
  const embedding = readEmbedding(lists);
  const { document: given, reopens, formula, view, lesson } = wishes;
  const base = given ? await givenDocument(given) : (!reopens && current) || (await opened(wishes));
  return [withSettings(base, { formula, view, lesson }), embedding];
}
