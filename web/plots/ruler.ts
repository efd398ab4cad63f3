// Measures text for the plots.

/** Chromium keeps each text that a canvas has measured, so after this many the canvas is replaced. */
const mostTexts = 300;

const canvasContext = () => document.createElement("canvas").getContext("2d");

let context: CanvasRenderingContext2D | null = null;
let fontInUse = "";
const widths = new Map<string, number>();

export function widthOf(text: string, font: string): number {
  const key = `${font}\n${text}`;
  const known = widths.get(key);
  if (known !== undefined) return known;
  if (!context || widths.size >= mostTexts) {
    [context, fontInUse] = [canvasContext(), ""];
    widths.clear();
  }
  if (context && font !== fontInUse) context.font = fontInUse = font;
  const width = context?.measureText(text).width ?? 0;
  widths.set(key, width);
  return width;
}
