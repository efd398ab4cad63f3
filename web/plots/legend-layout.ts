import type { Point } from "./box";
import type { Plot } from "./description";
import { type Lettering, shorten, shortenNames } from "./lettering";

/** A level with its key, or, without `group`, the title or the count of levels left out. */
export interface LegendEntry extends Point {
  text: string;
  group?: number;
}

export const keyWidth = 2.2;
export const legendLineHeight = 1.5;
/** Past this, colours and shapes repeat. */
const mostLevels = 56;

type Legend = NonNullable<Plot["legend"]>;

interface Room {
  left: number;
  right: number;
  lines: number;
}

/** Flows the legend into the room. Names are shortened before any level is left out. */
export function layOutLegend(legend: Legend, room: Room, lettering: Lettering): LegendEntry[] {
  const attempt = (longest: number) => flow(legend, room, longest * lettering.em, lettering);
  const complete = (entries: LegendEntry[]) => entries.at(-1)?.group === legend.levels.length - 1;
  return [20, 14, 10, 7, 5].map(attempt).find(complete) ?? attempt(6);
}

function flow(
  { title, levels }: Legend,
  { left, right, lines }: Room,
  allowed: number,
  lettering: Lettering,
): LegendEntry[] {
  const { em, widthOf } = lettering;
  const longest = Math.min(allowed, right - left - keyWidth * em);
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
  const names = shortenNames(levels.slice(0, mostLevels), () => longest, lettering);
  for (const [group, text] of names.entries()) {
    const width = keyWidth * em + widthOf(text);
    const last = group === levels.length - 1;
    const notice = last ? 0 : 0.9 * em + widthOf(rest(group + 1));
    if (x + width + (group === names.length - 1 ? notice : 0) > right && line < lines - 1) {
      x = left;
      line++;
    }
    const reserved = line < lines - 1 ? 0 : notice;
    if (x + width + reserved > right) {
      add(rest(group), 0);
      return entries;
    }
    add(text, width, group);
  }
  if (names.length < levels.length) add(rest(names.length), 0);
  return entries;
}
