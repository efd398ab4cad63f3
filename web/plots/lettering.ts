import { least } from "d3-array";

/** The type that a figure is set in. Layout needs nothing else from the browser. */
export interface Lettering {
  /** The font size, in pixels. */
  em: number;
  widthOf(text: string): number;
}

/** `text`, cut with an ellipsis if it is wider than `room`; in the middle if it `keepsEnd`. */
export function shorten(
  text: string,
  room: number,
  { widthOf }: Lettering,
  keepsEnd = false,
): string {
  if (widthOf(text) <= room) return text;
  const letters = Array.from(text);
  const cut = (length: number) => {
    const tail = keepsEnd ? Math.ceil(length / 2) : 0;
    const start = letters.slice(0, length - tail).join("");
    return `${start.trimEnd()}…${letters.slice(letters.length - tail).join("")}`;
  };
  let fitting = 0;
  let tooLong = letters.length;
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (widthOf(cut(middle)) <= room) fitting = middle;
    else tooLong = middle;
  }
  return cut(fitting);
}

/** Shortens a set of names in whichever way leaves more of them different. */
export function shortenNames(
  names: readonly string[],
  room: (index: number) => number,
  lettering: Lettering,
): string[] {
  const cut = (keepsEnd: boolean) =>
    names.map((name, index) => shorten(name, room(index), lettering, keepsEnd));
  const [starts, ends] = [cut(false), cut(true)];
  return new Set(ends).size > new Set(starts).size ? ends : starts;
}

/** Shortens the title but never the suffix, without which the ticks would mislead. */
export function axisTitle(title: string, suffix: string, room: number, lettering: Lettering) {
  return shorten(title, room - lettering.widthOf(suffix), lettering) + suffix;
}

/** `name` broken at the space that is nearest its middle, if it has one. */
export function inTwoLines(name: string): string[] {
  const spaces = Array.from(name.matchAll(/ /g), ({ index }) => index);
  const at = least(spaces, (index) => Math.abs(index - name.length / 2));
  return at ? [name.slice(0, at), name.slice(at + 1)] : [name];
}
