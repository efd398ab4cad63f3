import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { groupColourCount } from "./groups";
import type { Sheet } from "./layout";
import { widthOf } from "./ruler";

/** The colours of plots.css and the page, resolved for canvases, which cannot use `var()`. */
export interface Palette {
  paper: string;
  dot: string;
  inkSoft: string;
  accent: string;
  highlight: string;
  groups: string[];
}

export interface ScreenSheet extends Sheet {
  ratio: number;
  palette: Palette;
}

/** Follows an element's size, type, colours and pixel ratio. Null while it has no room. */
export function useSheet(target: RefObject<HTMLElement>): ScreenSheet | null {
  const [sheet, setSheet] = useState<ScreenSheet | null>(null);
  const ratio = devicePixelRatio;
  useLayoutEffect(() => {
    const element = target.current;
    if (!element) return;
    const read = () => {
      const next = readSheet(element);
      setSheet((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const observer = new ResizeObserver(read);
    observer.observe(element);
    const watched = ["(prefers-color-scheme: dark)", `(resolution: ${ratio}dppx)`].map(watching);
    for (const query of watched) query.addEventListener("change", read);
    read();
    return () => {
      observer.disconnect();
      for (const query of watched) query.removeEventListener("change", read);
    };
  }, [target, ratio]);
  return sheet;
}

/** Chromium never frees a query, so all plots share each. */
const queries = new Map<string, MediaQueryList>();

function watching(query: string): MediaQueryList {
  const list = queries.get(query) ?? matchMedia(query);
  queries.set(query, list);
  return list;
}

function readSheet(element: HTMLElement): ScreenSheet | null {
  const { clientWidth: width, clientHeight: height } = element;
  if (!width || !height) return null;
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(name).trim();
  const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  // A reader's own style sheet may space the text out.
  const [letter = 0, word = 0] = [style.letterSpacing, style.wordSpacing].map(
    (length) => Number.parseFloat(length) || 0,
  );
  return {
    width,
    height,
    ratio: Math.max(devicePixelRatio, Number(style.getPropertyValue("--least-pixel-ratio"))),
    em: Number.parseFloat(style.fontSize),
    widthOf: (text) =>
      widthOf(text, font) + letter * text.length + word * (text.split(" ").length - 1),
    palette: {
      paper: colour("--paper"),
      dot: colour("--dot"),
      inkSoft: colour("--ink-soft"),
      accent: colour("--accent"),
      highlight: colour("--highlight"),
      groups: Array.from({ length: groupColourCount }, (_, group) => colour(`--group-${group}`)),
    },
  };
}
