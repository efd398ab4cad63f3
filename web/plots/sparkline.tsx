import type { Numbers } from "./description";

const width = 48;
const height = 16;

/** A decorative histogram. `gapped` parts the bars, as suits the levels of a category. */
export function Sparkline({ counts, gapped = false }: { counts: Numbers; gapped?: boolean }) {
  const heights = Array.from(counts);
  const tallest = heights.reduce((most, count) => Math.max(most, count), 0);
  const step = width / heights.length;
  const thickness = gapped ? Math.min(step * 0.7, 10) : step;
  const bars = heights.map((count, bar) => {
    if (!(count > 0)) return "";
    const rise = Math.max(1, (count / tallest) * height);
    return `M${(bar + 0.5) * step - thickness / 2} ${height}v${-rise}h${thickness}v${rise}Z`;
  });
  return (
    <svg class="sparkline" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={bars.join("")} />
    </svg>
  );
}
