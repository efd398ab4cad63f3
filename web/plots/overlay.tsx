import { useMemo } from "preact/hooks";
import { type Box, rectangle } from "./box";
import { DotCanvas } from "./dot-canvas";
import { type Dots, dotOfRow, dotStyle, dotsOfRows } from "./dots";
import { groupSymbol } from "./groups";
import type { Rows } from "./row-set";
import type { ScreenSheet } from "./use-sheet";

interface SelectionProps {
  dots: Dots;
  sheet: ScreenSheet;
  selected: Rows;
}

export function Selection({ dots, sheet, selected }: SelectionProps) {
  const chosen = useMemo(() => dotsOfRows(dots, selected), [dots, selected]);
  const look = useMemo(() => {
    const area = sheet.width * sheet.height;
    const own = dotStyle(chosen.rows.length, area, sheet.em);
    const radius =
      Math.min(own.radius, dotStyle(dots.rows.length, area, sheet.em).radius + 1) * 1.1;
    return { ...own, radius, opacity: Math.min(1, own.opacity + 0.3) };
  }, [dots, chosen, sheet]);
  return <DotCanvas dots={chosen} sheet={sheet} look={look} emphasised />;
}

interface HighlightProps {
  dots: Dots;
  radius: number;
  row: number | null | undefined;
  brush: Box | null;
}

/** What follows the pointer. It has a layer to itself, so nothing below is repainted. */
export function Highlight({ dots, radius, row, brush }: HighlightProps) {
  const dot = useMemo(() => (row == null ? undefined : dotOfRow(dots, row)), [dots, row]);
  const size = Math.max(radius, 2.2);
  return (
    <svg class="plot-overlay" aria-hidden="true">
      {brush && <rect class="plot-brush" {...rectangle(brush)} />}
      {dot && (
        <g class="plot-highlight" transform={`translate(${dot.x} ${dot.y})`}>
          {Number.isFinite(dot.fitted) && <line y2={dot.fitted - dot.y} />}
          <circle r={size * 1.4 + 3} />
          <path d={groupSymbol(dot.group, size)} />
        </g>
      )}
    </svg>
  );
}
