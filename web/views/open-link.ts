import type { ExplorerDocument } from "../document/document";
import { firstFormula } from "../document/first-model";
import { type Fetching, isHosted } from "../document/hosted";
import { readLink } from "../document/link";
import { askOf } from "./ask-of";
import { overviewOf } from "./overview";

/** The document of any link. A hosted file has to read as a table, and gets a model if it has none. */
export async function openLink(link: string, fetching?: Fetching): Promise<ExplorerDocument> {
  const document = await readLink(link, fetching);
  if (!isHosted(document.source)) return document;
  const { columns } = await overviewOf(askOf(document));
  return { ...document, formula: document.formula || firstFormula(columns) };
}
