// Terms and coefficients, named alike in every view.
import { useMemo } from "preact/hooks";
import { type KnownColumn, knownColumns, piecesOf, readableTerm } from "../text/terms";
import { useStore } from "./store";

function useKnownColumns(): KnownColumn[] {
  const columns = useStore().overview.value.value?.columns;
  return useMemo(() => knownColumns(columns ?? []), [columns]);
}

/** Writes a term as plain text, for a plot or a list of choices. */
export function useTermText(): (term: string) => string {
  const columns = useKnownColumns();
  return useMemo(() => (term: string) => readableTerm(term, columns), [columns]);
}

/** Each level is set off from its variable, and a line breaks at a colon. */
export function TermName({ term }: { term: string }) {
  const pieces = piecesOf(term, useKnownColumns());
  return (
    <>
      {pieces.map(({ variable, level }, i) => (
        <span class="term-piece">
          {variable}
          {level && <i>{level}</i>}
          {i < pieces.length - 1 && ":"}
        </span>
      ))}
    </>
  );
}
