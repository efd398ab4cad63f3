// Says how points are moved here and what each change did, with buttons for those who cannot click.

import { useEffect } from "preact/hooks";
import { canShowSurface, type Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import { formatCount } from "../../text/numbers";
import { Button } from "../button";
import { fitInWords } from "../fit/in-words";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { addByKeys } from "./gestures";
import { handOf } from "./hand";
import { computedNote, wayUp } from "./rails";

const keys =
  "arrows step to a point, Enter picks it up and drops it, Delete removes it, and + adds one.";

/** What is special about moving the dots of this fit. */
function useNotes(report: Report): string[] {
  const store = useStore();
  const request = store.restingRequests.model.value;
  const document = store.resting.value;
  const { effects, structure } = report;
  const { value: up } = useAnswer(request, (ask) => wayUp({ ask, document, report }), [
    structure.response.text,
    structure.link,
  ]);
  const across = effects.map(({ predictor }) => computedNote({ document }, predictor.name));
  const isPartial = effects.some(({ effect }) => effect.held.length > 0);
  return [
    typeof up === "string" && `${up}, so dots do not move up or down.`,
    ...across.map((reason) => reason && `${reason}, so dots do not move along it.`),
    isPartial &&
      "A moved row keeps its other predictors, and a new one gets the values that the plot holds them at.",
    document.surface &&
      canShowSurface(structure) &&
      "A place in the 3D picture has no one depth, so the plots are flat meanwhile.",
  ].filter((note) => typeof note === "string");
}

export function PointTools({ report, request }: { report: Report; request: Request }) {
  const store = useStore();
  const hand = handOf(store);
  const news = hand.news.value;
  const notes = useNotes(report);
  const hasNumbers = store.shows("numbers") && store.shows("fit");
  const isFitted = news.about === request;
  // A change is told when its fit has come, with what it did to that.
  useEffect(() => {
    if (isFitted && hasNumbers) store.announce(`${news.text} ${fitInWords(report)}`);
    else if (news.text && (isFitted || !news.about)) store.announce(news.text);
  }, [news, isFitted]);
  useEffect(() => {
    store.announce(`Points can be moved. In the plot, ${keys}`);
    return () => {
      store.heldRow.value = null;
      hand.news.value = { text: "" };
    };
  }, [store]);

  const selected = [...store.selected.value];
  const held = store.heldRow.value ?? 0;
  const rows = selected.length > 0 || !report.rows.row.includes(held) ? selected : [held];
  const firstSurface = () =>
    [...hand.surfaces].find(({ current }) => current?.drawn.picture === report.effects[0])?.current;
  function add() {
    const surface = firstSurface();
    if (surface) addByKeys(hand, surface);
  }
  function remove() {
    hand.remove(rows);
    // The next point is chosen there.
    firstSurface()?.element.focus({ preventScroll: true });
  }
  return (
    <div class="point-tools">
      <button type="button" class="small" onClick={add}>
        Add a point
      </button>
      <Button class="small" off={rows.length === 0} onClick={remove}>
        Remove{" "}
        {rows.length > 1
          ? `${formatCount(rows.length)} rows`
          : rows[0]
            ? `row ${rows[0]}`
            : "a point"}
      </Button>
      {news.isProblem && <p class="message caution">{news.text}</p>}
      <p class="hint">Drag a point, or click an empty spot to add one. {notes.join(" ")}</p>
      <p class="hint point-keys">By keyboard, {keys}</p>
    </div>
  );
}
