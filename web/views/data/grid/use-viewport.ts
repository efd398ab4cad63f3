// Which part of the table is in view. Browsers cap an element's height, so a tall table scrolls a
// shorter stand-in: the scroll bar's thumb spans the whole table, while a wheel or a finger still
// moves it pixel for pixel.
import { useSignal } from "@preact/signals";
import { scaleLinear } from "d3-scale";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** In pixels. Past this, positions lose their fractions in a compositor's floats. */
const tallest = 4e6;
/** This much at each end is not squeezed, so that the table and the stand-in end together. */
const trueEnd = 2e5;
/** In milliseconds: scrolling has stopped. */
const rest = 200;

/** `rowCount` rows lie under a header. Their heights come from the style sheet. */
export function useViewport(scroller: RefObject<HTMLElement>, rowCount: number) {
  const size = useSignal({ width: 0, height: 0, rowHeight: 28, em: 14 });
  /** `top` is how far down the table the view is, and `shift` how much further than the scroller. */
  const place = useSignal({ left: 0, top: 0, shift: 0 });
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const { width, height, rowHeight, em } = size.value;
  const fullHeight = rowCount * rowHeight;
  const bodyHeight = Math.min(fullHeight, tallest);
  const stops = (whole: number) => [0, trueEnd, whole - height - trueEnd, whole - height];
  const toTable = fullHeight > tallest ? scaleLinear(stops(tallest), stops(fullHeight)) : undefined;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const style = getComputedStyle(element);
      const em = Number.parseFloat(style.fontSize);
      const rowHeight = Math.round(em * Number(style.getPropertyValue("--row-height")));
      const height = element.clientHeight - headerRows * rowHeight;
      size.value = { width: element.clientWidth, height, rowHeight, em };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearTimeout(timer.current);
    };
  }, []);

  function scrollTo(wanted: number, left = place.peek().left) {
    const element = scroller.current;
    if (!element) return;
    const top = Math.max(0, Math.min(wanted, fullHeight - height));
    element.scrollTo(left, toTable ? toTable.invert(top) : top);
    const { scrollLeft, scrollTop } = element;
    place.value = toTable
      ? { left: scrollLeft, top, shift: top - scrollTop }
      : { left: scrollLeft, top: scrollTop, shift: 0 };
  }

  function onScroll({ currentTarget: { scrollLeft, scrollTop } }: { currentTarget: HTMLElement }) {
    const last = place.peek();
    const moved = Math.abs(scrollTop + last.shift - last.top);
    const leaps = moved > 2 * height || scrollTop <= 0 || scrollTop >= tallest - height - 1;
    const shift = !toTable ? 0 : leaps ? Math.round(toTable(scrollTop) - scrollTop) : last.shift;
    place.value = { left: scrollLeft, top: scrollTop + shift, shift };
    if (!toTable || moved < 1) return;
    // The thumb runs ahead of a wheel, and is put back where the table is.
    clearTimeout(timer.current);
    if (!leaps) timer.current = setTimeout(() => scrollTo(place.peek().top), rest);
  }

  return { width, height, rowHeight, em, bodyHeight, ...place.value, scrollTo, onScroll };
}

/** The header's height, in rows. */
export const headerRows = 1.5;

export type Viewport = ReturnType<typeof useViewport>;
