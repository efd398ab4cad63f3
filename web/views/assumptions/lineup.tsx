// The real residual plot among simulated ones. Its panels are not linked, which would give it away.
import { useMemo, useState } from "preact/hooks";
import type { Result } from "../../engine/core";
import type { Request } from "../../engine/request";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";

/** One path of round dots, in a box of 100 × 70. */
function dotsOf({ fitted, panels, reach }: Result<"lineup">): string[] {
  const [least, greatest] = [Math.min(...fitted), Math.max(...fitted)];
  const across = Array.from(fitted, (x) =>
    greatest > least ? (x - least) / (greatest - least) : 0.5,
  );
  return panels.map((residuals) =>
    Array.from(
      residuals,
      (y, i) => `M${4 + 92 * Number(across[i])} ${35 - (32 * y) / reach}h0`,
    ).join(""),
  );
}

function outcomeOf({ real, panels }: Result<"lineup">, guess: number): string {
  return guess === real
    ? `You found it. A blind guess does that 1 time in ${panels.length}, so if you had not seen it before, the data probably differs from what the model assumes.`
    : `The real one is number ${real + 1}. If it did not stand out, its pattern is of the kind that chance alone makes.`;
}

export function Lineup({ request }: { request: Request }) {
  const store = useStore();
  const seed = store.document.value.lineupSeed;
  const { value: lineup, error } = useAnswer(request, (ask) => ask.model.lineup({ seed }), [seed]);
  const [choice, choose] = useState<{ of: unknown; panel: number }>();
  const paths = useMemo(() => lineup && dotsOf(lineup), [lineup]);
  if (error) return <p class="nothing-to-plot">{error.message}</p>;
  if (!lineup || !paths) return null;
  const guess = choice?.of === lineup ? choice.panel : undefined;
  const roleOf = (panel: number) =>
    guess === undefined ? "" : panel === lineup.real ? "real" : panel === guess ? "your pick" : "";
  return (
    <section class="lineup" aria-label="Lineup">
      <div class="comparison-top">
        <h2>Which plot is the real one?</h2>
        <button type="button" onClick={() => store.show({ lineupSeed: seed + 1 })}>
          New lineup
        </button>
      </div>
      <p role="status">
        {guess === undefined
          ? "One shows your residuals against the fitted values. The others are simulated from the model with every assumption true. Pick the one that looks most different."
          : outcomeOf(lineup, guess)}
      </p>
      <div class="suspects">
        {paths.map((path, panel) => (
          <button
            type="button"
            data-role={roleOf(panel)}
            aria-label={`Plot ${panel + 1} ${roleOf(panel)}`}
            onClick={() => guess === undefined && choose({ of: lineup, panel })}
          >
            <span>
              {panel + 1} {roleOf(panel)}
            </span>
            <svg viewBox="0 0 100 70" aria-hidden="true">
              <path class="zero" d="M0 35h100" />
              <path d={path} stroke-width={lineup.fitted.length > 150 ? 1.3 : 2.3} />
            </svg>
          </button>
        ))}
      </div>
    </section>
  );
}
