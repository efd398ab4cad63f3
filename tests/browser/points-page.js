// Taking hold of dots, as a user does.

export const picture = (page, k = 0) => page.locator(".picture .plot").nth(k);

export const documentOf = (page) =>
  page
    .locator("regression-explorer")
    .evaluate(({ document: { edits, deleted } }) => ({ edits, deleted }));

/** Each tick's label, and where it is on the screen along its own axis. */
export const ticksOf = (plot) =>
  plot.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    const ticks = { x: [], y: [] };
    for (const tick of element.querySelectorAll("svg > g:first-child > .plot-tick")) {
      const { e, f } = tick.transform.baseVal[0].matrix;
      if (tick.getAttribute("text-anchor") === "end") ticks.y.push([tick.textContent, top + f]);
      else ticks.x.push([tick.textContent, left + e]);
    }
    return ticks;
  });

export const numberIn = (text) => Number.parseFloat(text.replace("−", "-").replaceAll(",", ""));

function along(ticks, value) {
  if (typeof value === "string") return ticks.find(([label]) => label === value)[1];
  const [[one, from], [other, to]] = ticks;
  return from + ((to - from) * (value - numberIn(one))) / (numberIn(other) - numberIn(one));
}

/** Where values on linear axes lie on the screen. A string is the label of a tick. */
export async function placeOf(plot, [x, y]) {
  const ticks = await ticksOf(plot);
  return [along(ticks.x, x), along(ticks.y, y)];
}

/** Presses at one place and moves to another, without letting go. */
export async function pull(plot, from, to) {
  const { mouse } = plot.page();
  await plot.scrollIntoViewIfNeeded();
  const [start, end] = [await placeOf(plot, from), await placeOf(plot, to)];
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 4 });
}

export async function drag(plot, from, to) {
  await pull(plot, from, to);
  await plot.page().mouse.up();
}

/** A finger's stroke between two places on the screen. */
export async function swipe(page, [x0, y0], [x1, y1]) {
  // The compositor learns with the next frame where the page listens for touches.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: x0, y: y0 }]);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", [{ x: x0 + share * (x1 - x0), y: y0 + share * (y1 - y0) }]);
  }
  await touch("touchEnd", []);
}
