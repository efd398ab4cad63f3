// What the pointer and the keys do in a figure whose points can be moved. Whatever is not taken here
// goes on to the figure, which points, steps and brushes as ever.
import { contains, type Point } from "../../plots/box";
import { dotOfRow } from "../../plots/dots";
import { nearestDot } from "../../plots/picking";
import { arrowOf } from "../../plots/placing";
import type { Store } from "../store";
import { type Hand, handOf, type Surface } from "./hand";

/** In pixels: how near a press takes a dot, and how far it may wander and still be a click. */
const reach = { mouse: 12, touch: 24 };
const slack = { mouse: 3, touch: 8 };

/** Adds a point in the middle, and leaves it held for the arrow keys. */
export function addByKeys(hand: Hand, surface: Surface): void {
  const { left, right, top, bottom } = surface.stage.layout.frame;
  surface.element.focus();
  hand.take(surface, "keys", { x: (left + right) / 2, y: (top + bottom) / 2 });
}

/** Whether the key was one of its own. */
function pressKey(store: Store, surface: Surface, event: KeyboardEvent): boolean {
  const hand = handOf(store);
  const { key } = event;
  const arrow = arrowOf(event);
  const row = store.highlighted.peek();
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const size = event.shiftKey ? 0.1 : 0.01;
  const dot = row === null ? undefined : dotOfRow(surface.stage.dots, row);
  if (hand.by && (key === "Escape" || (!isPlain && key.toLowerCase() === "z"))) hand.cancel();
  else if (!isPlain || hand.by === "pointer") return false;
  else if (hand.by && arrow) hand.step(size * arrow[0], size * arrow[1]);
  else if (hand.by && (key === "Enter" || key === " ")) hand.drop();
  else if (key === "Enter" && dot && row) hand.take(surface, "keys", dot, row);
  else if (key === "+" || key === "Insert") addByKeys(hand, surface);
  else if (key === "Delete" || key === "Backspace") {
    const selected = [...store.selected.peek()];
    hand.remove(selected.length > 0 || !row ? selected : [row]);
  } else return false;
  return true;
}

interface Press {
  at: Point;
  slack: number;
  /** Where the dot was, if the press was on one. */
  dot?: Point;
  hasMoved?: boolean;
}

/** Listens until `signal` is aborted. `current` gives the figure as it is now drawn. */
export function listen(store: Store, current: () => Surface, signal: AbortSignal): void {
  const hand = handOf(store);
  const { element } = current();
  let press: Press | undefined;

  /** Before the figure's own listeners, which miss the event if `take` gives true. */
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    take: (event: HTMLElementEventMap[Type]) => unknown,
  ) {
    const listener = (event: HTMLElementEventMap[Type]) =>
      take(event) === true && event.stopImmediatePropagation();
    element.addEventListener(type, listener, { capture: true, passive: false, signal });
  }
  function onSheet({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  on("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return false;
    const kind = event.pointerType === "touch" ? "touch" : "mouse";
    const { dots } = current().stage;
    // Shift brushes, even among dots so dense that every press would be on one.
    const index = event.shiftKey ? -1 : nearestDot(dots, onSheet(event), reach[kind]);
    press = { at: { x: event.clientX, y: event.clientY }, slack: slack[kind] };
    hand.drop();
    if (index < 0) return false;
    press.dot = { x: Number(dots.x[index]), y: Number(dots.y[index]) };
    element.setPointerCapture(event.pointerId);
    hand.take(current(), "pointer", press.dot, dots.rows[index]);
    return true;
  });
  // A finger on a dot does not scroll the page. Anywhere else, it does.
  on("touchstart", (event) => hand.by === "pointer" && event.preventDefault());
  on("pointermove", (event) => {
    if (!press || !event.isPrimary || event.buttons === 0) return hand.by !== undefined;
    const [across, down] = [event.clientX - press.at.x, event.clientY - press.at.y];
    press.hasMoved ||= Math.hypot(across, down) > press.slack;
    if (!press.dot) return false;
    if (press.hasMoved && hand.by === "pointer") {
      hand.moveTo({ x: press.dot.x + across, y: press.dot.y + down });
    }
    return true;
  });
  on("pointerup", (event) => event.isPrimary && hand.by === "pointer" && hand.drop());
  on("pointercancel", (event) => event.isPrimary && hand.by === "pointer" && hand.cancel());
  on("click", (event) => {
    const ended = press;
    press = undefined;
    if (!ended || ended.dot) return Boolean(ended);
    const at = onSheet({ clientX: ended.at.x, clientY: ended.at.y });
    // A click beside a selection only clears it.
    if (ended.hasMoved || event.shiftKey || store.selected.peek().size > 0) return false;
    if (!contains(current().stage.layout.frame, at.x, at.y)) return false;
    hand.take(current(), "pointer", at);
    hand.drop();
    return false;
  });
  on("keydown", (event) => {
    const isTaken = pressKey(store, current(), event);
    if (isTaken) event.preventDefault();
    return isTaken;
  });
  on("blur", () => hand.by === "keys" && hand.drop());
}
