// What the two searches share: the terms on offer, and taking up a subset.

import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { scopeOf, searchBaseOf } from "../../document/compare";
import type { Request } from "../../engine/request";
import type { Subset } from "../../engine/selection";
import { counted, listed } from "../../text/numbers";
import { unquoted } from "../../text/terms";
import { Button } from "../button";
import { IfAllowed } from "../embed/limits";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { Answered } from "./parts";
import { useCompare } from "./use-compare";
import { termsText } from "./wording";

export interface SearchProps {
  /** For the model with every term on offer. */
  request: Request;
  termCount: number;
}

export function SubsetButtons({ subset }: { subset: Subset }) {
  const { document, change, pin, isPinned, isFull } = useCompare();
  const { formula } = subset;
  const model = { ...document, formula };
  const adopt = () => change({ adopted: { formula, from: searchBaseOf(document) } }, { formula });
  return (
    <span class="subset-buttons no-report">
      <IfAllowed to="model">
        <Button
          class="small"
          aria-label={`Use ${termsText(subset)}`}
          off={formula === document.formula}
          onClick={adopt}
        >
          Use
        </Button>
      </IfAllowed>
      <Button
        class="small"
        aria-label={`Pin ${termsText(subset)}`}
        off={isFull || isPinned(model)}
        onClick={() => pin(model)}
      >
        Pin
      </Button>
    </span>
  );
}

function Offered({ request, Search }: { request: Request; Search: ComponentType<SearchProps> }) {
  const answer = useAnswer(request, async ({ model }) => ({
    request,
    terms: await model.termLabels(),
    response: (await model.structure()).response.text,
    n: (await model.summary()).n,
    dropped: (await model.droppedRows()).length,
  }));
  return (
    <Answered answer={answer}>
      {({ request: answered, terms, response, n, dropped }) =>
        terms.length === 0 ? (
          <p class="empty">There are no terms to choose among. Add some predictors.</p>
        ) : (
          <>
            <p class="hint search-scope">
              Choosing among {counted(terms.length, "term")} for {response}:{" "}
              {listed(terms.map(unquoted), 12)}. Every subset is fitted to the same{" "}
              {counted(n, "row")}.
              {dropped > 0 &&
                ` That leaves out ${counted(dropped, "incomplete row")}, some of which a smaller model may regain when you use it.`}
              {terms.some((term) => term.includes(":")) &&
                " An interaction needs its lower-order terms."}
            </p>
            <Search request={answered} termCount={terms.length} />
          </>
        )
      }
    </Answered>
  );
}

export function Searching({ Search }: { Search: ComponentType<SearchProps> }) {
  const { document, compare, change } = useCompare();
  const { contrasts, fitting, shownResponse } = document;
  const model = useStore().requests.model.value;
  const scope = useAnswer("table", (ask) => scopeOf(document, ask), [
    searchBaseOf(document),
    compare.everyColumn,
    fitting,
  ]);
  // Adopting a subset changes the document's formula, and must not start the search again.
  const formula = scope.value?.formula;
  const request = useMemo(
    () => ({
      ...model,
      ...scope.request,
      formula,
      options: model.options,
      response: model.response,
    }),
    [scope.request, formula, contrasts, fitting, shownResponse],
  );
  return (
    <Answered answer={scope}>
      {({ everyColumn }) => (
        <>
          <label class="check no-report">
            <input
              type="checkbox"
              checked={everyColumn}
              onChange={() => change({ everyColumn: !everyColumn, step: undefined })}
            />
            Also try the columns that are not in the formula
          </label>
          <Offered request={request} Search={Search} />
        </>
      )}
    </Answered>
  );
}
