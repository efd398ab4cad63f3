// From an empty cache to the first fitted plot, against webR's first lm() of the same data.
import { join } from "node:path";
import { theBrowser, timedSide } from "../page/races.js";
import { serveFolder } from "../page/slow-server.js";
import { newTab } from "../page/tab.js";

export { close, sharesThread } from "../page/races.js";

const site = join(import.meta.dirname, "../../../dist/site");
const webR = join(import.meta.dirname, "../node_modules/webr/dist");

const html = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  import { WebR } from "./webr.js";
  const webR = new WebR({ baseUrl: location.href });
  await webR.init();
  const slope = await webR.evalRNumber("coef(lm(mpg ~ wt, mtcars))[[2]]");
  globalThis.done = { slope, milliseconds: performance.now() };
</script>`;

const loads = {
  product: [
    site,
    undefined,
    async ({ page, time }, address) => {
      const timing = await time(async () => {
        await page.goto(address, { waitUntil: "commit" });
        await page.locator(".plot-dots").first().waitFor();
      });
      const title = await page
        .locator(".coefficients td:first-of-type")
        .last()
        .getAttribute("title");
      return { ...timing, answer: [Number(title)] };
    },
  ],
  webR: [
    webR,
    html,
    async ({ page }, address) => {
      await page.goto(address, { waitUntil: "commit" });
      const done = await page.waitForFunction(() => globalThis.done, null, { polling: 200 });
      const { slope, milliseconds } = await done.jsonValue();
      return { milliseconds, answer: [slope] };
    },
  ],
};

async function sideOf([name, [folder, html, load]], bitsPerSecond) {
  async function timed(address) {
    const tab = await newTab(await theBrowser());
    return load(tab, address).finally(tab.close);
  }
  // The first visit has the server compress the files.
  await timed(await serveFolder(folder, { html }));
  const address = await serveFolder(folder, { html, bitsPerSecond });
  return timedSide(name, () => timed(address), { runsSingly: true });
}

const race = (title, bitsPerSecond, ratio) => ({
  title,
  target: { webR: ratio },
  sides: () => Promise.all(Object.entries(loads).map((load) => sideOf(load, bitsPerSecond))),
});

export const races = [race("on loopback", Infinity, 3), race("at 10 Mbit/s", 10e6, 10)];
