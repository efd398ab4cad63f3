// The built site in Chromium, with actions timed up to their painted result.
import { readFileSync, writeFileSync } from "node:fs";
import { installProbe } from "./probe.js";

const hasProc = process.platform === "linux";

/** A page and its workers are one process, whose peak Linux keeps and can start afresh. */
async function memoryGauge(context) {
  const session = await context.browser().newBrowserCDPSession();
  async function folders() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}`);
  }
  const peakOf = (folder) => /VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, "utf8"))?.[1];
  return {
    async reset() {
      for (const folder of await folders()) writeFileSync(`${folder}/clear_refs`, "5");
    },
    peak: async () => Math.max(...(await folders()).map((at) => (peakOf(at) ?? 0) * 1024)),
  };
}

/** A blank page in a fresh profile. */
export async function newTab(browser, options) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  await context.addInitScript(installProbe);
  const page = await context.newPage();
  const memory = hasProc ? await memoryGauge(context) : undefined;
  const loading = new Set();
  page.on("request", (request) => request.url().startsWith("http") && loading.add(request));
  page.on("requestfinished", (request) => loading.delete(request));
  page.on("requestfailed", (request) => loading.delete(request));

  async function settled() {
    for (;;) {
      const timing = await page.evaluate(() => probe.settled());
      if (loading.size === 0) return timing;
    }
  }

  /** Gives `{ milliseconds, longestTask, bytes }`. A task under 50 ms counts as 0. */
  async function time(action) {
    await memory?.reset();
    await page.evaluate(() => globalThis.probe?.arm());
    await action(page);
    return { ...(await settled()), bytes: await memory?.peak() };
  }
  return { page, time, settled, close: () => context.close() };
}

/** The site, once it has settled. */
export async function openTab(browser) {
  const tab = await newTab(browser);
  await tab.page.goto(browser.address);
  await tab.page.locator(".plot-dots").first().waitFor();
  await tab.settled();
  return tab;
}
