// Documents as the part of a link after the "#". docs/links.md describes both forms.
import * as v from "valibot";
import { Refusal } from "../engine/refusal";
import type { ExplorerDocument } from "./document";
import type { Fetching } from "./hosted";
import { pack, unpack } from "./packing";
import { documentOf, formatVersion, payloadOf, type StoredSource } from "./payload";
import { plainPayload } from "./plain-link";
import { refuseNewer } from "./stored-settings";

/** `source` stands for the document's source with its edits made. */
export const packedLink = async (document: ExplorerDocument, source: StoredSource) =>
  `v${formatVersion}=${await pack(JSON.stringify(await payloadOf(document, source)))}`;

/** Refuses a link that is cut, altered or from a newer version, and names the cause. */
export async function readLink(link: string, fetching?: Fetching): Promise<ExplorerDocument> {
  const [, version, packed] = /^v([1-9]\d*)=(.*)$/s.exec(link) ?? [];
  if (packed === undefined) return documentOf(plainPayload(link), "link", fetching);
  if (Number(version) > formatVersion) refuseNewer("link");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await unpack(packed));
  if (!json.success) throw new Refusal("link", "This link holds no model that this page can read.");
  return documentOf(json.output, "link", fetching);
}
