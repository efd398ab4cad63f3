// Dragging a point with the fit, its table and the four diagnostics on screen. A frame's time is all
// that passes from the handling of a move until they are painted with the new fit, the worker's part
// included, but for the idle wait for the screen's next tick. The 95th percentile counts.
import { setTimeout } from "node:timers/promises";
import { quantile } from "d3-array";
import { launch } from "../../browser/browser.js";
import { picture, placeOf } from "../../browser/points-page.js";
import { inTurn, openFile, press, typeFormula } from "../page/actions.js";
import { salesFile } from "../page/files.js";

const moves = 300;

/** Runs in the page. It calls `framePainted` with the times of each move, in milliseconds. */
function watch(view) {
  const table = view.querySelector(".coefficients tbody");
  const canvases = [...view.querySelectorAll("canvas.plot-dots")];
  if (canvases.length < 5) throw new Error("The fit and four diagnostics must be on screen.");
  const estimates = () => [...table.querySelectorAll("td[title]")].map(({ title }) => title).join();
  let move;
  function check() {
    if (!move || move.unpainted.size > 0 || estimates() === move.estimates) return;
    const { timeStamp, handled } = move;
    // The next task starts once this one has drawn everything.
    let ready = Infinity;
    scheduler.postTask(() => (ready = performance.now()), { priority: "user-blocking" });
    move = undefined;
    // A message that is posted within a frame arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: idle }) => {
      const now = performance.now();
      framePainted(JSON.stringify({ work: now - handled - idle, lag: now - timeStamp }));
    };
    requestAnimationFrame(() => port2.postMessage(Math.max(0, performance.now() - ready)));
  }
  const begin = ({ timeStamp }) => {
    move = {
      timeStamp,
      handled: performance.now(),
      estimates: estimates(),
      unpainted: new Set(canvases),
    };
  };
  addEventListener("pointermove", begin, true);
  new MutationObserver(check).observe(table, { subtree: true, attributes: true });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...input) {
    if (move?.unpainted.delete(this.canvas)) queueMicrotask(check);
    clearRect.apply(this, input);
  };
}

async function timeDrag(rows, formula) {
  const browser = await launch();
  try {
    const page = await browser.open("", { viewport: { width: 1280, height: 900 } });
    await inTurn(openFile(salesFile(rows)), typeFormula(formula), press("Move points"))(page);
    await page.locator(".result[aria-busy=false] .point-editor").first().waitFor();
    await page.waitForTimeout(1000);
    const [x, y] = await placeOf(picture(page), [0, 22]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.locator(".fit-view").evaluate(watch);
    // Bare calls, so that the driver takes no processor from the frame that it is timing.
    const session = await page.context().newCDPSession(page);
    await session.send("Runtime.enable");
    await session.send("Runtime.addBinding", { name: "framePainted" });
    const times = [];
    for (let k = 0; k < moves; k++) {
      const painted = new Promise((resolve) => session.once("Runtime.bindingCalled", resolve));
      const tick = setTimeout(1000 / 60);
      const to = { x: x + 60 * Math.cos(k / 8), y: y + 60 * Math.sin(k / 8) };
      await session.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        button: "left",
        buttons: 1,
        ...to,
      });
      times.push(JSON.parse((await painted).payload));
      // A page gets at most one move for each tick of the screen.
      await tick;
    }
    await page.mouse.up();
    if (browser.errors.length > 0) throw new Error(browser.errors.join("\n"));
    const at = (share, key) => quantile(times, share, (time) => time[key]);
    const note = `median ${at(0.5, "work").toFixed(1)}; with the waits for the screen ${at(0.95, "lag").toFixed(1)}`;
    return { milliseconds: at(0.95, "work"), note };
  } finally {
    await browser.close();
  }
}

const race = (title, rows, formula, target) => ({
  title,
  rows,
  target,
  sides: () => [{ name: "product", runsOnce: true, run: () => timeDrag(rows, formula) }],
});

export const races = [
  race("a frame of a drag", 1000, "y ~ x1", { ms: 16 }),

  race("a frame with three predictors", 1000, "y ~ x1 + x2 + x3"),
  race("a frame of a drag", 10_000, "y ~ x1"),
];
