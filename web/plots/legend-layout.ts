import type { Point } from "./box";
import type { Plot } from "./description";
import { type Lettering, shorten } from "./lettering";

/** A level with its key, or, without `group`, the title or the count of levels left out. */
export interface LegendEntry extends Point {
  text: string;
  group?: number;
}

export const keyWidth = 2.2;
export const legendLineHeight = 1.5;

/** Flows the legend into at most `lines` lines between `left` and `right`. */
export function layOutLegend(
  { title, levels }: NonNullable<Plot["legend"]>,
  { left, right, lines }: { left: number; right: number; lines: number },
  lettering: Lettering,
): LegendEntry[] {
  const { em, widthOf } = lettering;
  const longest = Math.min((levels.length > 6 ? 8 : 14) * em, (right - left) / 2 - keyWidth * em);
  const rest = (shown: number) => `and ${levels.length - shown} more`;
  const entries: LegendEntry[] = [];
  let x = left;
  let line = 0;
  const add = (text: string, width: number, group?: number) => {
    entries.push({ text, group, x, y: (line + 0.5) * legendLineHeight * em });
    x += width + 0.9 * em;
  };

  const heading = shorten(title, longest, lettering);
  if (heading) add(heading, widthOf(heading));
  for (const [group, level] of levels.entries()) {
    const text = shorten(level, longest, lettering);
    const width = keyWidth * em + widthOf(text);
    if (x + width > right && line < lines - 1) {
      x = left;
      line++;
    }
    const last = group === levels.length - 1;
    const reserved = line < lines - 1 || last ? 0 : 0.9 * em + widthOf(rest(group + 1));
    if (x + width + reserved > right) {
      add(rest(group), 0);
      break;
    }
    add(text, width, group);
  }
  return entries;
}
