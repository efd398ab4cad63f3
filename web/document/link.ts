// Documents as the part of a link after the "#". docs/links.md describes both forms.
import * as v from "valibot";
import { Refusal } from "../engine/refusal";
import type { ColumnsSource } from "../engine/request";
import {
  type ExplorerDocument,
  exampleDocument,
  exampleNamed,
  type Source,
  settingsSchema,
  views,
} from "./document";
import { pack, unpack } from "./packing";

const formatVersion = 1;

/** Values are one text, with commas between them and nothing for a missing one. */
const columnSchema = v.object({
  name: v.string(),
  kind: v.picklist(["number", "category", "date", "label"]),
  values: v.string(),
  levels: v.optional(v.array(v.string()), []),
});

const dataSchema = v.union([
  v.object({ example: v.string() }),
  v.object({ name: v.string(), rowCount: v.number(), columns: v.array(columnSchema) }),
]);

const payloadSchema = v.object({ data: dataSchema, settings: settingsSchema });

type LinkData = v.InferOutput<typeof dataSchema>;

function dataOf(source: ColumnsSource): LinkData {
  const columns = source.table.columns.map(({ name, kind, numbers, days, codes, levels }) => ({
    name,
    kind: kind ?? "number",
    values: (numbers ?? days)?.join().replaceAll("NaN", "") ?? codes.join().replaceAll("-1", ""),
    levels,
  }));
  return { name: source.name, rowCount: source.table.rowCount, columns };
}

function sourceOf(data: LinkData): Source {
  if ("example" in data) return { kind: "example", id: exampleNamed(data.example).id };
  const columns = data.columns.map(({ name, kind, values, levels }) => {
    const cells = data.rowCount === 0 ? [] : values.split(",");
    const isText = kind === "category" || kind === "label";
    const numbers = Float64Array.from(isText ? [] : cells, (cell) =>
      cell ? Number(cell) : Number.NaN,
    );
    return {
      name,
      kind,
      numbers: kind === "number" ? numbers : null,
      days: kind === "date" ? numbers : null,
      codes: Int32Array.from(isText ? cells : [], (cell) => (cell ? Number(cell) : -1)),
      levels,
    };
  });
  return { kind: "columns", name: data.name, table: { rowCount: data.rowCount, columns } };
}

/** The settings that differ from those of `base`. */
function changedSettings(document: ExplorerDocument, base: object) {
  return Object.entries(v.parse(settingsSchema, document)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(base, key)),
  );
}

/** `source` stands for the document's source with its edits made. */
export async function packedLink(
  document: ExplorerDocument,
  source: ColumnsSource | { kind: "example"; id: string },
): Promise<string> {
  const data = source.kind === "example" ? { example: source.id } : dataOf(source);
  const settings = Object.fromEntries(changedSettings(document, v.parse(settingsSchema, {})));
  return `v${formatVersion}=${await pack(JSON.stringify({ data, settings }))}`;
}

/** The form that people can read and write, if it can hold the whole document. */
export function plainLink(document: ExplorerDocument): string | undefined {
  const { source, edits } = document;
  if (source.kind !== "example" || edits.length > 0) return undefined;
  const changed = changedSettings(document, exampleDocument(source.id));
  if (changed.some(([key]) => key !== "formula" && key !== "view")) return undefined;
  const encoded = (text: unknown) => encodeURIComponent(String(text)).replaceAll("%2B", "+");
  return [["example", source.id], ...changed]
    .map(([key, value]) => `${key}=${encoded(value)}`)
    .join("&");
}

function refuse(message: string): never {
  throw new Refusal("link", message);
}

function readPlain(link: string): ExplorerDocument {
  // A plus is a plus here, and only a known key after an "&" starts a new field.
  const query = link.replaceAll("+", "%2B").replace(/&(?![a-z]+=(?!=))(?=.)/g, "%26");
  const fields = new URLSearchParams(query);
  const stranger = [...fields.keys()].find((key) => !["example", "formula", "view"].includes(key));
  if (stranger !== undefined) {
    refuse(
      `This link has a part called “${stranger.slice(0, 40)}”, which this page does not know. It may have been cut short, or be meant for a newer version.`,
    );
  }
  const document = exampleDocument(fields.get("example") ?? undefined);
  const view = fields.get("view") ?? document.view;
  if (!v.is(v.picklist(views), view))
    refuse(`There is no view called “${view}”. The views are ${views.join(", ")}.`);
  return { ...document, formula: fields.get("formula") ?? document.formula, view };
}

/** Refuses a link that is cut, altered or from a newer version, and names the cause. */
export async function readLink(link: string): Promise<ExplorerDocument> {
  const [, version, packed] = /^v(\d+)=(.*)$/s.exec(link) ?? [];
  if (packed === undefined) return readPlain(link);
  if (Number(version) > formatVersion) {
    refuse(
      "This link was made by a newer version of Regression Explorer. Reload the page, or open it on the site that made it.",
    );
  }
  const payload = v.safeParse(
    v.pipe(v.string(), v.parseJson(), payloadSchema),
    await unpack(packed),
  );
  if (!payload.success) refuse("This link does not hold a model that this page can read.");
  return { ...payload.output.settings, source: sourceOf(payload.output.data), edits: [] };
}
