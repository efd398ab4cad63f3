import { useEffect, useState } from "preact/hooks";
import type { ExplorerDocument } from "../../document/document";
import { asRefusal } from "../../engine/refusal";
import { listed } from "../../text/numbers";
import { Choose } from "../controls";
import { usePublishedAddress } from "./published-address";
import { type Holding, holdingsOf, type SharedLink, sharedLink } from "./shared-link";

/** The longest link that chat programs leave whole. */
export const safeInChat = 4000;

/**
 * A link to the document, or the problem with making one, and the controls that choose what it
 * holds. There is no link while the next is being made, so a stale one cannot be copied.
 */
export function useSharedLink(document: ExplorerDocument) {
  const address = usePublishedAddress();
  const holdings = holdingsOf(document);
  const [holding, setHolding] = useState<Holding>(holdings[0]?.[0] ?? "rows");
  // The Data view shows every column, and so uses them all.
  const [whole, setWhole] = useState(document.view === "data");
  const inputs = [document, address, holding, whole];
  const [made, setMade] = useState<{ inputs: unknown[]; link?: SharedLink; problem?: string }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    sharedLink(document, { address, holding, whole, signal }).then(
      (link) => signal.aborted || setMade({ inputs, link }),
      (error) => signal.aborted || setMade({ inputs, problem: asRefusal(error).message }),
    );
    return () => controller.abort();
  }, inputs);

  const spare = made?.link?.spare ?? [];
  const choices = (
    <>
      {holdings.length > 1 && (
        <Choose
          label="Of the data, send"
          value={holding}
          choices={holdings}
          onChange={setHolding}
        />
      )}
      {holding === "rows" && (made?.problem || (made?.link?.url.length ?? 0) > safeInChat) && (
        <p>
          <button type="button" onClick={() => setHolding("model")}>
            Make a short link, with the fitted model and no rows
          </button>
        </p>
      )}
      {holding === "rows" && (spare.length > 0 || (made?.problem && whole)) && (
        <label class="check">
          <input type="checkbox" checked={whole} onChange={() => setWhole(!whole)} />
          Include the columns that the model does not use
          {spare.length > 0 && ` (${listed(spare, 4)})`}
        </label>
      )}
    </>
  );
  const isCurrent = inputs.every((input, i) => input === made?.inputs[i]);
  return {
    link: isCurrent ? made?.link : undefined,
    /** The last link that was made, for words that should not flicker. */
    last: made?.link,
    problem: made?.problem,
    choices,
  };
}
