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

interface BarProps {
  sum: number;
  full: number;
  /** Where the bar starts, if it stands on another. */
  from?: number;
  /** Marks the minimum. */
  least?: number;
  group?: number;
}

/** The bar alone, for where its number is shown apart. */
export function Bar({ sum, full, from = 0, least, group }: BarProps) {
  const share = (part: number) => `${100 * Math.min(1, part / full || 0)}%`;
  return (
    <span
      class="sum-track in-plot-colours"
      aria-hidden="true"
      style={{ color: groupColour(group) }}
    >
      <span style={{ width: share(sum), marginLeft: share(from) }} />
      {least !== undefined && <i style={{ left: share(least) }} />}
    </span>
  );
}

/** With enough digits to tell it from the least. */
export const sumText = (sum: number, least = 0): string =>
  sum > least * (1 + 1e-9)
    ? formatApart(sum, Math.max(sum - least, 1e-5 * sum))
    : formatNumber(sum);

export function SumBar(props: BarProps) {
  const { sum, least } = props;
  return (
    <div class="sum-bar">
      <Bar {...props} />
      <span>
        <b>{sumText(sum, least)}</b>{" "}
        {least !== undefined && <span class="hint">{againstLeast(sum, least)}</span>}
      </span>
    </div>
  );
}
