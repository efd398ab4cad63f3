// Names that are terms only if the glossary has them. The first screen uses `Term`, and so does without it.
import { entriesIn, entryFor } from "../../text/glossary/glossary";
import { useStore } from "../store";
import { Term } from "./term";

/** A heading. One that is the name of a column of the data is the user's word, and not a term. */
export function Label({ text, meaning }: { text: string; meaning?: string }) {
  const columns = useStore().overview.value.value?.columns;
  const isTerm = meaning || (entryFor(text) && !columns?.some(({ name }) => name === text));
  return isTerm ? <Term meaning={meaning}>{text}</Term> : text;
}

/** The page's own words, such as "Slope without it", explained by the first term in them. */
export function Phrase({ text }: { text: string }) {
  const entry = entryFor(text) ?? entriesIn(text)[0];
  return entry ? <Term entry={entry.title}>{text}</Term> : text;
}
