// One step of a walk, and the checks that follow it.
import { chanceFrom } from "./chance.js";
import { nameOf } from "./controls.js";
import { movesOn } from "./moves.js";
import { startTwin } from "./twin.js";
import { blemishesIn, differenceOf, frame, resultsIn, settle, typedIn } from "./watching.js";

/** In milliseconds: a result that follows a timer has this long to come right. */
const grace = 2500;

async function lasting(faultOf) {
  const deadline = performance.now() + grace;
  while (faultOf() && performance.now() < deadline)
    await new Promise((done) => setTimeout(done, 100));
  return faultOf();
}

function changesIn(now, before) {
  const isRecord = (value) => value?.constructor === Object;
  const changes = Object.entries(now)
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]))
    .map(([key, value]) => [
      key,
      [value, before[key]].every(isRecord) ? changesIn(value, before[key]) : value,
    ]);
  return Object.fromEntries(changes);
}

/** With the scripts at hand, a part that loads on demand is there by the next frame. */
const preload = (file) =>
  new Promise((onload) => {
    const link = { rel: "modulepreload", href: `assets/${file}`, onload };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

export async function startWalker(seed, scripts) {
  await Promise.all(scripts.map(preload));
  const element = document.querySelector("regression-explorer");
  const root = element.shadowRoot;
  const chance = chanceFrom(seed);
  const uses = new Map();
  const moves = movesOn(element, chance, uses);
  const withTwin = await startTwin();
  const first = element.document;
  let compared = first;
  let comparisons = 0;
  let last = {};

  const changedSince = (earlier) =>
    Object.entries(element.document).filter(([key, value]) => value !== earlier[key]);

  function freshFault() {
    // A lesson's documents are its own, and refused text leaves the last good result on show.
    if (
      changedSince(compared).length === 0 ||
      root.querySelector(".lesson, #formula-message .problem, main [aria-invalid=true]")
    )
      return;
    compared = element.document;
    comparisons++;
    return withTwin(compared, ({ shadowRoot: fresh }) => {
      // What was revealed is in no document.
      for (const hide of [...root.querySelectorAll("button")].filter((one) =>
        nameOf(one).startsWith("Hide the"),
      )) {
        const reveal = nameOf(hide).replace("Hide", "Reveal");
        [...fresh.querySelectorAll("button")].find((one) => nameOf(one) === reveal)?.click();
      }
      return lasting(() => {
        const [shown, expected] = [resultsIn(root), resultsIn(fresh)];
        // Nor are selected rows or text that is yet to be accepted, which may add to what is shown.
        const hasMore = root.querySelector(".selection") || typedIn(root) !== typedIn(fresh);
        return differenceOf(
          hasMore ? shown.intersection(expected) : shown,
          expected,
          "a fresh fit",
        );
      });
    });
  }

  return {
    async step() {
      for (last = undefined; !last; )
        last = await chance.weighted(moves(), ([weight]) => weight)[1]();
      await frame();
      return { ...last, fault: undefined };
    },
    async check() {
      let isAtRest = await settle(element);
      // A point that is held by the keyboard is let go with the focus.
      if (root.querySelector("[data-flowing]")) {
        root.activeElement?.blur();
        isAtRest = await settle(element);
      }
      const faults = [
        !isAtRest && "The page does not come to rest",
        await lasting(() => root.querySelector("[aria-busy=true]") && "A view is left waiting"),
        ...blemishesIn(root),
        last.fault && (await lasting(last.fault)),
        await freshFault(),
      ];
      return faults.filter(Boolean);
    },
    settings() {
      const { source, units, ...rest } = element.document;
      return JSON.stringify({ ...changesIn(rest, first), source }).slice(0, 3000);
    },
    counts: () => ({ comparisons, controls: uses.size }),
  };
}
