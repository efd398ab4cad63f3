// Dragging a point with the fit, its table and the four diagnostics on screen. A frame is timed from
// the pointer's move until all of them are painted with the new fit, and the 95th percentile counts.
import { setTimeout } from "node:timers/promises";
import { quantile } from "d3-array";
import { launch } from "../../browser/browser.js";
import { picture, placeOf } from "../../browser/points-page.js";
import { inTurn, openFile, press, typeFormula } from "../page/actions.js";
import { salesFile } from "../page/files.js";

const moves = 300;
/** Without these, most of a frame's time is the wait for the next tick of a 60 Hz clock. */
const unclocked = ["--disable-frame-rate-limit", "--disable-gpu-vsync"];

/** Runs in the page. It calls `framePainted` with the milliseconds of each move. */
function watch(view) {
  const table = view.querySelector(".coefficients tbody");
  const canvases = [...view.querySelectorAll("canvas.plot-dots")];
  if (canvases.length < 5) throw new Error("The fit and four diagnostics must be on screen.");
  const estimates = () => [...table.querySelectorAll("td[title]")].map(({ title }) => title).join();
  let move;
  function check() {
    if (!move || move.unpainted.size > 0 || estimates() === move.estimates) return;
    const { timeStamp } = move;
    move = undefined;
    // A message that is posted within a frame arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => framePainted(String(performance.now() - timeStamp));
    requestAnimationFrame(() => port2.postMessage(0));
  }
  const begin = ({ timeStamp }) => {
    move = { timeStamp, estimates: estimates(), unpainted: new Set(canvases) };
  };
  addEventListener("pointermove", begin, true);
  new MutationObserver(check).observe(table, { subtree: true, attributes: true });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...input) {
    if (move?.unpainted.delete(this.canvas)) queueMicrotask(check);
    clearRect.apply(this, input);
  };
}

async function timeDrag(rows, formula, flags) {
  const browser = await launch(flags);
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
      times.push(Number((await painted).payload));
      // A page gets at most one move for each tick of the screen.
      await tick;
    }
    await page.mouse.up();
    if (browser.errors.length > 0) throw new Error(browser.errors.join("\n"));
    const [median, worst] = [0.5, 1].map((share) => quantile(times, share).toFixed(1));
    return { milliseconds: quantile(times, 0.95), note: `median ${median}, worst ${worst}` };
  } finally {
    await browser.close();
  }
}

const race = (title, rows, formula, flags, target) => ({
  title,
  rows,
  target,
  sides: () => [{ name: "product", runsOnce: true, run: () => timeDrag(rows, formula, flags) }],
});

export const races = [
  race("a frame of a drag", 1000, "y ~ x1", unclocked, { ms: 16 }),
  race("the same, waiting for a 60 Hz screen", 1000, "y ~ x1", []),
  race("a frame with three predictors", 1000, "y ~ x1 + x2 + x3", unclocked),
  race("a frame of a drag", 10_000, "y ~ x1", unclocked),
];
