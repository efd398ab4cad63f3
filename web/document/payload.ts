// A document as plain JSON, which a link packs and a saved file holds. docs/links.md describes it.
import * as v from "valibot";
import type { ColumnsSource, ModelSource } from "../engine/request";
import {
  type ExplorerDocument,
  exampleNamed,
  type NamedSource,
  type Source,
  settingsSchema,
} from "./document";
import { type Fetching, hostedSchema, hostedSource } from "./hosted";
import { columnsSource, storedColumns, storedColumnsSchema } from "./stored-columns";
import { parsedWhole, withoutDefaults } from "./stored-settings";

/** Version 1 has the same shape, but its pages pass over the settings that they do not know. */
export const formatVersion = 2;

/** A new kind of data is one line here, and one in each of `dataOf` and `sourceOf`. */
const dataSchema = v.union([
  v.object({ example: v.string() }),
  v.object({ simulated: v.literal(true) }),
  hostedSchema,
  storedColumnsSchema,
  // The engine checks a model as it reads it.
  v.object({ name: v.string(), model: v.record(v.string(), v.unknown()) }),
]);

const payloadSchema = v.object({ data: dataSchema, settings: settingsSchema });

type Data = v.InferOutput<typeof dataSchema>;

/** A source that needs no edits, and no file but one that is on the web. */
export type StoredSource = NamedSource | ColumnsSource | ModelSource;

async function dataOf(source: StoredSource): Promise<Data> {
  if (source.kind === "example") return { example: source.id };
  if (source.kind === "simulated") return { simulated: true };
  if (source.kind === "columns") return storedColumns(source);
  if (source.kind === "model") return { name: source.name, model: source.model };
  return { src: source.hosted.address, reading: source.options, hash: source.hosted.hash };
}

async function sourceOf(data: Data, fetching?: Fetching): Promise<Source> {
  if ("example" in data) return { kind: "example", id: exampleNamed(data.example).id };
  if ("simulated" in data) return { kind: "simulated" };
  if ("model" in data) return { kind: "model", ...data };
  return "src" in data ? hostedSource(data, fetching) : columnsSource(data);
}

/** `source` stands for the document's source with its edits made. */
export const payloadOf = async (document: ExplorerDocument, source: StoredSource) => ({
  data: await dataOf(source),
  settings: withoutDefaults(
    settingsSchema,
    // A copy of the rows has no way back to those before.
    v.parse(
      settingsSchema,
      source.kind === "columns" && source !== document.source
        ? { ...document, unmoved: undefined }
        : document,
    ),
  ),
});

export async function documentOf(
  payload: unknown,
  subject: "link" | "file",
  fetching?: Fetching,
): Promise<ExplorerDocument> {
  const { data, settings } = parsedWhole(payloadSchema, payload, subject);
  return { ...settings, source: await sourceOf(data, fetching), edits: [] };
}
