/** The type that a figure is set in. Layout needs nothing else from the browser. */
export interface Lettering {
  /** The font size, in pixels. */
  em: number;
  widthOf(text: string): number;
}

/** `text`, cut with an ellipsis if it is wider than `room`. */
export function shorten(text: string, room: number, { widthOf }: Lettering): string {
  if (widthOf(text) <= room) return text;
  const letters = Array.from(text);
  const cut = (length: number) => `${letters.slice(0, length).join("").trimEnd()}…`;
  let fitting = 0;
  let tooLong = letters.length;
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (widthOf(cut(middle)) <= room) fitting = middle;
    else tooLong = middle;
  }
  return cut(fitting);
}

/** Shortens the title but never the suffix, without which the ticks would mislead. */
export function axisTitle(title: string, suffix: string, room: number, lettering: Lettering) {
  return shorten(title, room - lettering.widthOf(suffix), lettering) + suffix;
}
