// The built site in Firefox, driven over WebDriver BiDi.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serve } from "../browser/browser.js";
import { dist } from "../browser/course.js";

/** Whatever Firefox would fetch for itself goes to `port`, which refuses it. */
const offline = (port) => ({
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 1,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl_port": port,
});

/** One Firefox for a file of tests. Any error in a page fails the test that caused it. */
export function useFirefox() {
  const firefox = {};
  const [errors, pages] = [[], []];
  let [browser, servers, course] = [undefined, [], ""];

  firefox.open = async (link = "") => {
    const page = await browser.newPage();
    pages.push(page);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(link.startsWith("http") ? link : `${firefox.site}#${link}`);
    return page;
  };
  /** Shows this HTML on another origin than the site's. */
  firefox.openCourse = (html) => {
    course = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Week 3</title>${html}`;
    return firefox.open(`${servers[1].origin}/week3`);
  };

  beforeAll(async () => {
    const site = async (path) => {
      const file = path.slice(1) || "index.html";
      return [await readFile(join(dist, "site", file)), extname(file)];
    };
    servers = await Promise.all([
      serve(site, { "access-control-allow-origin": "*" }),
      serve(() => [course, ".html"]),
      serve(() => Promise.reject()),
    ]);
    firefox.site = `${servers[0].origin}/`;
    firefox.downloads = await mkdtemp(join(tmpdir(), "downloads-"));
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: {
        ...offline(Number(new URL(servers[2].origin).port)),
        "browser.download.folderList": 2,
        "browser.download.dir": firefox.downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
  }, 120_000);
  afterEach(async () => {
    for (const page of pages.splice(0)) await page.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    for (const server of servers) server.close();
    await rm(firefox.downloads, { recursive: true });
  });
  return firefox;
}

/** The first element in the explorer that matches, and whose name or text starts with `name`. */
export async function find(page, selector, name = "") {
  const found = await page.waitForFunction(
    (selector, name) =>
      [
        ...(document.querySelector("regression-explorer")?.shadowRoot?.querySelectorAll(selector) ??
          []),
      ].find((one) => (one.ariaLabel ?? one.textContent).trim().startsWith(name)),
    { polling: 100 },
    selector,
    name,
  );
  return found.asElement();
}

export const click = async (page, name) => (await find(page, "button:enabled", name)).click();

export const textOf = async (page, selector) =>
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  (await find(page, selector)).evaluate(({ innerText }) => innerText.replace(/\s+/g, " ").trim());

export const expectText = (page, selector, expected) =>
  expect.poll(() => textOf(page, selector)).toMatch(expected);

export async function pressWithControl({ keyboard }, key) {
  await keyboard.down("Control");
  await keyboard.press(key);
  await keyboard.up("Control");
}

/** Leaves a picture in the folder that SCREENSHOTS names, if it names one. */
export const photograph = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
