// What takes the place of the Fit view's picture while the reader tries equations of their own.

import type { Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import { formatCount } from "../../text/numbers";
import { Chip } from "../controls";
import { useStore } from "../store";
import { GuessChip } from "./guess-chip";
import { GuessFigure } from "./guess-figure";
import { AddGuess, GuessList } from "./guess-list";
import { RevealBest, useShowsBest } from "./reveal";
import { SumSurface, SurfaceNotes } from "./sum-surface";
import { type Guesses, mostMisses, useGuesses } from "./use-guesses";

interface GuessViewProps {
  report: Report;
  request: Request;
  hasWebGl: boolean;
  onNoWebGl: () => void;
}

function Hints({ guesses: { judgement, request } }: { guesses: Guesses }) {
  const { misses } = useStore().document.value.guessing;
  if (!judgement) return null;
  const { places, target, chosen } = judgement;
  const { offset } = target.structure;
  const [drawn, all] = [chosen.sketch.positions.length, target.rows.row.length];
  const hasSquares = misses === "squares" && places.kind !== "plane";
  const isPredictions = places.kind === "predictions";
  const hasAllMisses = all <= mostMisses;
  const sentences = [
    isPredictions &&
      "Each row is set against what the equation predicts for it. A perfect equation would put every dot on the line.",
    hasSquares && hasAllMisses && "The squares’ areas add up to the sum of squares.",
    hasSquares && request.options?.weights && "Each square is multiplied by its row’s weight.",
    offset !== null && `The offset, ${offset}, is added to every equation.`,
    isPredictions && drawn < all && `${formatCount(drawn)} rows have a dot.`,
    !hasAllMisses &&
      misses !== "none" &&
      `Only some residuals are drawn, but all ${formatCount(all)} are summed.`,
  ];
  return (
    <p class="hint">
      {sentences.filter(Boolean).join(" ")}{" "}
      <span class="no-report">
        {places.handles.length > 0 ? "Drag a handle, or type an equation." : "Type an equation."}
      </span>
    </p>
  );
}

export function GuessView({ report, request, hasWebGl, onNoWebGl }: GuessViewProps) {
  const store = useStore();
  const { guessing, surface } = store.document.value;
  const guesses = useGuesses(report, request);
  const showsBest = useShowsBest();
  const isSolid = Boolean(report.surface);
  const misses = isSolid && guessing.misses === "squares" ? "segments" : guessing.misses;
  const missesChip = (kind: "squares" | "segments", text: string) => (
    <Chip on={misses === kind} onChange={(on) => guesses.show({ misses: on ? kind : "none" })}>
      {text}
    </Chip>
  );
  return (
    <>
      <section class="picture guess-picture" aria-label="Your guesses at the fit">
        <div class="frames">
          <GuessFigure guesses={guesses} onNoWebGl={onNoWebGl} />
        </div>
        <div class="chips no-report">
          <GuessChip />
          {hasWebGl && store.allows("display") && (
            <Chip on={surface} onChange={(on) => store.show({ surface: on })}>
              3D
            </Chip>
          )}
          {missesChip("segments", "Residuals")}
          {!isSolid && missesChip("squares", "Squares")}
        </div>
        <Hints guesses={guesses} />
      </section>
      <section class="guesses" aria-label="Sums of squares">
        <h3>Sum of squared residuals</h3>
        <GuessList guesses={guesses} />
        <div class="buttons">
          <AddGuess guesses={guesses} />
          <RevealBest />
        </div>
        {showsBest && (
          <>
            <SumSurface guesses={guesses} />
            <SurfaceNotes guesses={guesses} />
          </>
        )}
      </section>
    </>
  );
}
