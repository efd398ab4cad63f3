// A saved file's JSON, before its settings are read.
import * as v from "valibot";
import { Refusal } from "../engine/refusal";

const fileSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

export async function contentOf(file: Blob) {
  const json = v.safeParse(fileSchema, await file.text());
  if (json.success) return json.output;
  throw new Refusal("link", "This saved document was cut short or altered. Ask for it again.");
}
