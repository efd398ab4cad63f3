// The built site, served under a sub-path of a local server, in real Chromium.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { installChromium } from "../../scripts/setup.js";

const site = join(import.meta.dirname, "../../dist/site");
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves `respond(path)`, which gives a body and its file ending, on a free local port. */
export async function serve(respond, headers = {}) {
  const server = createServer(async (request, response) => {
    try {
      const [body, ending] = await respond(new URL(request.url, "http://localhost").pathname);
      response
        .writeHead(200, { "content-type": types[ending] ?? "application/octet-stream", ...headers })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export async function launch(flags = []) {
  const server = await serve(async (path) => {
    const file = /^\/course\/(.*)$/.exec(path)[1] || "index.html";
    return [await readFile(join(site, file)), extname(file)];
  });
  const browser = await chromium.launch({
    executablePath: await installChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu-compositing",
      ...flags,
    ],
  });
  const address = `${server.origin}/course/`;
  /** Uncaught errors and console errors, a breach of the Content-Security-Policy among them. */
  const errors = [];

  /** A fresh profile, with nothing kept. */
  async function newContext(options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
      // Or every test would fetch the whole site for use offline.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    return context;
  }

  /** A page at `#link`, in a fresh profile. */
  async function open(link = "", options = {}) {
    const page = await (await newContext(options)).newPage();
    await page.goto(link.startsWith("http") ? link : `${address}${link && "#"}${link}`);
    return page;
  }

  const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));
  async function close() {
    await browser.close();
    server.close();
  }
  return { address, errors, newContext, open, closePages, close };
}

/** Pastes text on the page, as Ctrl+V does. */
export async function paste(page, text) {
  await page.getByRole("tablist").waitFor();
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("Control+V");
}

/** Drops a file on the page. */
export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName),
      );
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

/** An element's text, with every kind of space as a plain one. */
export const textOf = async (page, selector) =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, " ").trim();

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Clicks the one button of this name. */
export const press = (page, name) => button(page, name).click();

export const pressFirst = (page, name) => button(page, name).first().click();
