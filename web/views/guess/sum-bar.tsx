// A sum of squares as a bar, to set against others.
import { groupColour } from "../../plots/groups";
import { formatApart, formatNumber } from "../../text/numbers";
import { addStyles } from "../styles";
import css from "./guess.lazy.css?inline";
import type { Judgement } from "./use-guesses";

addStyles({ css });

/** What a full bar stands for. It stays put unless a guess is worse than a level line, by far. */
export const fullBarOf = ({ sums, guesses }: Judgement): number =>
  Math.max(1.5 * sums.total, ...guesses.map(({ sse }) => sse));

/** How a sum stands to the least one. */
export function againstLeast(sum: number, least: number): string {
  if (sum <= least * (1 + 1e-9)) return "the least possible";
  if (least === 0) return "";
  const ratio = sum / least;
  if (ratio >= 2) return `${formatNumber(ratio, 2)} times the least`;
  return ratio < 1.0001
    ? "within 0.01% of the least"
    : `${formatNumber(100 * (ratio - 1), 2)}% above the least`;
}

export function SumBar(props: {
  sum: number;
  full: number;
  /** Marks the minimum, and tells the sum apart from it. */
  least?: number;
  group?: number;
  note?: string;
}) {
  const { sum, full, least, group, note } = props;
  const share = (part: number) => `${100 * Math.min(1, part / full || 0)}%`;
  const gap = Math.max(sum - (least ?? 0), 1e-5 * sum);
  return (
    <div class="sum-bar">
      <span class="track in-plot-colours" aria-hidden="true" style={{ color: groupColour(group) }}>
        <span style={{ width: share(sum) }} />
        {least !== undefined && <i style={{ left: share(least) }} />}
      </span>
      <span>
        <b>{sum === least ? formatNumber(sum) : formatApart(sum, gap)}</b>{" "}
        {note && <span class="hint">{note}</span>}
      </span>
    </div>
  );
}
