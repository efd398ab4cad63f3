import { useEffect, useRef, useState } from "preact/hooks";
import { type Box, boxBetween, type Point } from "./box";
import type { Pointing } from "./description";
import type { Dots } from "./dots";
import { emptierSide, nearestDot, nextDot, rowsWithin } from "./picking";
import { type Rows, toggled } from "./row-set";

/** What links a figure to the others on the page. Rows are row numbers. */
export interface Linking {
  highlighted?: number | null;
  selected?: Rows;
  onPoint?: (pointing: Pointing | null) => void;
  onSelect?: (rows: number[]) => void;
}

/** In pixels: how near a dot counts as on it, and how far a press moves before it is a drag. */
const mouseReach = 16;
const touchReach = 28;
const slack = 4;

const steps: Record<string, 1 | -1> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

type At<Kind extends Event> = Kind & { currentTarget: HTMLElement };

/** Something other than brushing to do with a drag. */
export interface Dragging {
  move(across: number, down: number): void;
  end(): void;
}

interface Press {
  from: Point;
  pointer: number;
  mouse: boolean;
  moved: boolean;
  dragging?: Dragging;
}

/** Pointing, stepping and brushing. A drag brushes unless `startDrag` takes it. */
export function usePointing(
  dots: Dots | undefined,
  { selected, onPoint, onSelect }: Linking,
  startDrag?: (event: PointerEvent) => Dragging | undefined,
) {
  const [brush, setBrush] = useState<Box | null>(null);
  const current = useRef<{ index: number; row: number } | null>(null);
  const press = useRef<Press | null>(null);
  const lastPress = useRef<Press | null>(null);

  function clear() {
    if (current.current) onPoint?.(null);
    current.current = null;
  }

  // A figure that is removed gets no pointerleave or blur.
  const latestClear = useRef(clear);
  latestClear.current = clear;
  useEffect(() => () => latestClear.current(), []);

  function point(index: number, { currentTarget }: At<Event>) {
    const row = dots?.rows[index];
    if (!dots || row === undefined) {
      clear();
      return;
    }
    current.current = { index, row };
    const { left, top } = currentTarget.getBoundingClientRect();
    const at = { x: dots.x[index] ?? 0, y: dots.y[index] ?? 0 };
    onPoint?.({ row, dot: { x: left + at.x, y: top + at.y, side: emptierSide(dots, at) } });
  }

  /** The current row's index, which a new plot may have moved. */
  function currentIndex(): number {
    if (!dots || !current.current) return -1;
    const { index, row } = current.current;
    const found = dots.rows[index] === row ? index : dots.rows.indexOf(row);
    return Number.isNaN(dots.x[found]) ? -1 : found;
  }

  function toggleCurrent() {
    if (current.current) onSelect?.(toggled(selected ?? new Set(), current.current.row));
  }

  function release() {
    if (press.current?.moved) press.current.dragging?.end();
    lastPress.current = press.current;
    press.current = null;
    setBrush(null);
  }

  const handlers = {
    onPointerDown(event: At<PointerEvent>) {
      if (event.button !== 0 || !event.isPrimary) return;
      const mouse = event.pointerType === "mouse";
      const dragging = startDrag?.(event);
      const from = localPoint(event);
      press.current = { from, pointer: event.pointerId, mouse, moved: false, dragging };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: At<PointerEvent>) {
      const at = localPoint(event);
      const held = press.current;
      if (held?.pointer === event.pointerId && (held.dragging || (held.mouse && onSelect))) {
        const [across, down] = [at.x - held.from.x, at.y - held.from.y];
        held.moved ||= Math.hypot(across, down) > (held.mouse ? slack : 2 * slack);
        if (!held.moved) return;
        clear();
        if (held.dragging) held.dragging.move(across, down);
        else setBrush(boxBetween(held.from, at));
      } else if (dots && event.pointerType !== "touch") {
        const index = nearestDot(dots, at, mouseReach);
        if (index < 0 || index !== currentIndex()) point(index, event);
      }
    },
    onPointerUp(event: At<PointerEvent>) {
      const held = press.current;
      if (held?.pointer !== event.pointerId) return;
      if (dots && held.moved && !held.dragging) {
        onSelect?.(rowsWithin(dots, boxBetween(held.from, localPoint(event))));
      }
      release();
    },
    onPointerCancel: release,
    onPointerLeave(event: At<PointerEvent>) {
      if (event.pointerType === "mouse") clear();
    },
    // A tap is taken at its click: a scroll has none, and the figure tapped before has by then
    // lost the focus and cleared its own row.
    onClick(event: At<MouseEvent>) {
      const ended = lastPress.current;
      lastPress.current = null;
      if (!dots || !ended || ended.moved) return;
      const index = nearestDot(dots, localPoint(event), ended.mouse ? mouseReach : touchReach);
      point(index, event);
      if (index < 0 && selected?.size) onSelect?.([]);
      else if (ended.mouse) toggleCurrent();
    },
    onBlur: clear,
    onKeyDown(event: At<KeyboardEvent>) {
      if (!dots || event.altKey || event.ctrlKey || event.metaKey) return;
      const step = steps[event.key];
      if (step) point(nextDot(dots, currentIndex(), step), event);
      else if (event.key === "Home") point(nextDot(dots, -1, 1), event);
      else if (event.key === "End") point(nextDot(dots, -1, -1), event);
      else if (event.key === "Escape" && current.current) clear();
      else if (event.key === "Escape" && selected?.size) onSelect?.([]);
      else if (["Enter", " "].includes(event.key) && onSelect && current.current) toggleCurrent();
      else return;
      event.preventDefault();
    },
  };
  return { brush, handlers, clear };
}

function localPoint({ clientX, clientY, currentTarget }: At<MouseEvent>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
