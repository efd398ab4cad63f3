import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { exampleDocument, requestOf } from "../../web/document/document";
import { History } from "../../web/document/history";
import { changedRows, withPoint, withPointsReset } from "../../web/document/moved-points";
import { Follower } from "../../web/views/follower";
import { cellText } from "../../web/views/points/cell-texts";

afterEach(() => vi.useRealTimers());

/** Sends a job every 10 ms, each of which takes `duration`, and gives those that were shown. */
async function shownOfStream(count, duration, isMoving) {
  vi.useFakeTimers();
  const follower = new Follower({ isMoving: () => isMoving, count() {} });
  const request = requestOf(exampleDocument());
  const shown = [];
  let withdraw;
  for (let k = 1; k <= count; k++) {
    withdraw?.();
    withdraw = follower.follow({
      request,
      task: () => new Promise((resolve) => setTimeout(resolve, duration, k)),
      settle: ({ value }, isLatest) => shown.push([value, isLatest]),
    });
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  return shown;
}

test("changes that come faster than their answers are shown as they go, and end on the last", async () => {
  expect(await shownOfStream(9, 34, false)).toEqual([
    [1, false],
    [4, false],
    [7, false],
    [9, true],
  ]);
});

test("a slow answer that is superseded is dropped, unless a gesture is under way", async () => {
  expect(await shownOfStream(3, 1000, false)).toEqual([[3, true]]);
  expect((await shownOfStream(3, 1000, true)).flat()).toEqual([1, false, 3, true]);
});

test.each(["preview", "sketch"])("frames of a %s are one step of undo, or none", (frame) => {
  const first = exampleDocument();
  const history = new History(first);
  for (const level of [0.5, 0.6]) history[frame]({ level });
  expect([history.asked.value.level, history.resting.value]).toEqual([0.6, first]);
  history.abandon();
  expect([history.asked.value, history.canUndo.value]).toEqual([first, false]);
  for (const level of [0.5, 0.6]) history[frame]({ level });
  history.commit();
  expect(history.resting.value.level).toBe(0.6);
  history.undo();
  expect([history.document.value, history.canUndo.value]).toEqual([first, false]);
});

test("Reset keeps what was typed before, and what was done to columns since", () => {
  const typed = { action: "setCells", column: "mpg", rows: [3], texts: ["1"] };
  const renamed = { action: "renameColumn", column: "hp", name: "power" };
  const document = { ...exampleDocument(), edits: [typed], deleted: [5] };
  Object.assign(document, withPoint(document, 32, 7, new Map([["mpg", "9"]])));
  Object.assign(document, withPoint(document, 32, 33, new Map([["mpg", "9"]])));
  Object.assign(document, {
    edits: [...document.edits, renamed],
    deleted: [2, 5],
    excluded: [1, 33],
  });
  expect(changedRows(document)).toEqual([2, 7, 33]);
  expect(withPointsReset(document)).toEqual({
    edits: [typed, renamed],
    deleted: [5],
    excluded: [1],
  });
});

test("a dragged value is short, and within four pixels of the pointer at any scale", () => {
  const power = fc.integer({ min: -12, max: 12 });
  const place = fc.double({ min: -900, max: 900, noNaN: true });
  fc.assert(
    fc.property(power, power, place, fc.integer({ min: 1, max: 9 }), (scale, digit, at, size) => {
      const pixel = size * 10 ** scale;
      const text = cellText(at * pixel, pixel, { isDate: false, step: 10 ** digit });
      expect(Math.abs(Number(text) / pixel - at)).toBeLessThanOrEqual(4.001);
      expect(text.replace(/e.*|[-.]/g, "").replace(/^0+|0+$/g, "").length).toBeLessThanOrEqual(4);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(cellText(19_791.52, 0.001, { isDate: true, step: 1 / 86_400 })).toBe(
    "2024-03-09 12:29:00",
  );
});
