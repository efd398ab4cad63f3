import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectAccessible, expectText, useBrowser } from "./suite.js";

const browser = useBrowser();
const equation = ".fitted-equation";
const allowed = { "access-control-allow-origin": "*" };
const megabyte = Buffer.alloc(1e6, "1,2\n");

let table = "x,y\n1,2\n2,4\n3,7\n";
const requests = [];
const routes = {
  "/line.csv": (reply) => reply.writeHead(200, allowed).end(table),
  "/dates.csv": (reply) =>
    reply.writeHead(200, allowed).end("day,y\n01/02/2024,1\n05/03/2024,4\n02/07/2024,2\n"),
  "/closed.csv": (reply) => reply.end(table),
  "/private.csv": (reply) => reply.writeHead(403, allowed).end(),
  "/moved.csv": (reply) => reply.writeHead(302, { ...allowed, location: "/login" }).end(),
  "/login": (reply) => reply.writeHead(200, allowed).end("\n<!DOCTYPE html><h1>Sign in</h1>"),
  "/large.csv": (reply) => reply.writeHead(200, { ...allowed, "content-length": 5e8 }).write("x"),
  "/broken.csv": (reply) =>
    reply.writeHead(200, allowed).write(table, () => setTimeout(() => reply.destroy(), 200)),
  "/endless.csv": (reply) => {
    const send = () => reply.write(megabyte);
    reply.writeHead(200, allowed).on("drain", send);
    send();
  },
};
const server = createServer((request, reply) => {
  requests.push(request);
  (routes[request.url.split("?")[0]] ?? (() => reply.writeHead(404, allowed).end()))(reply);
});
const listen = (own) =>
  new Promise((resolve) =>
    own.listen(0, "127.0.0.1", () => resolve(`127.0.0.1:${own.address().port}`)),
  );

let host;
beforeAll(async () => {
  host = await listen(server);
});
afterAll(() => server.close().closeAllConnections());

async function sharedLink(page) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Link copied.").waitFor();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("a hosted file is read with no cookie or referrer, and its link says when it changes", async () => {
  const context = await browser.newContext();
  await context.addCookies([{ name: "login", value: "1", url: `http://${host}` }]);
  const page = await context.newPage();
  const src = `src=http://${host}/line.csv?id=7&output=csv`;
  await page.goto(`${browser.address}#${src}&formula=y~x`);
  await expectText(page, equation, "−0.6667 + 2.5 x");
  await expectText(page, ".hosted-note", `Data from ${host}.`);
  await expectAccessible(page);
  const [{ url, headers }] = requests;
  expect([url, headers.cookie, headers.referer]).toEqual([
    "/line.csv?id=7&output=csv",
    undefined,
    undefined,
  ]);
  await page.getByLabel("Formula", { exact: true }).fill("x~y");
  await expect.poll(() => page.url()).toBe(`${browser.address}#${src}&formula=x~y`);

  const byAddress = await sharedLink(page);
  await expectText(page, "dialog", `the address of the file at ${host}`);
  await page.getByLabel("Of the data, send").selectOption("rows");
  await expectText(page, "dialog", "3 rows of x and y");
  const withRows = await page.getByRole("textbox", { name: "Link" }).inputValue();
  table += "4,30\n";
  await page.goto(byAddress);
  await expectText(page, ".hosted-note", "has changed since this link was made");
  await page.goto(withRows);
  await expectText(page, ".row-count", "3 rows");
});

test("the reader's questions can be answered, and the answers go with the link", async () => {
  const page = await browser.open(`src=http://${host}/dates.csv&view=data&title=Dates`);
  await expectText(page, ".hosted-note", "Reading it took a guess");
  await page.getByRole("button", { name: /on how it was read/ }).click();
  await page.locator("dialog .notices [aria-pressed=false]").first().click();
  await page.getByRole("button", { name: "Use this data" }).click();
  await expect.poll(() => page.url()).toMatch(/#v2=/);
  await expectText(page, equation, "day");
  const other = await browser.open(await sharedLink(page));
  await expectText(other, equation, (await page.locator(equation).innerText()).match(/[\d.]+/)[0]);
  await expectText(other, "main", /^Results Dates Data from [\d.:]+ See/);
});

test("each failure names its cause, and leaves the work alone", async () => {
  const gone = createServer();
  const silent = await listen(gone);
  gone.close();
  const page = await browser.open("example=cars");
  await expectText(page, equation, "predicted dist");
  for (const [address, message] of [
    [`${host}/closed.csv`, "does not let other sites read this file (CORS)"],
    [`${silent}/line.csv`, "could not be reached"],
    [`${host}/none.csv`, "has no file at this address (HTTP 404)"],
    [`${host}/private.csv`, "refused to send the file (HTTP 403)"],
    [`${host}/large.csv`, "past the limit of 400 MB"],
    [`${host}/moved.csv`, "sent a web page, such as a login"],
    [`${host}/endless.csv`, "past the limit of 400 MB"],
    [`${host}/broken.csv`, "stopped answering before the whole file came"],
  ]) {
    await page.goto(`${browser.address}#src=http://${address}`);
    await expectText(page, ".alert", message);
  }
  await expectText(page, equation, "predicted dist");
  // The browser reports each of these in its console too.
  const others = browser.errors.splice(0).filter((text) => !/CORS|Failed to load/.test(text));
  expect(others).toEqual([]);
});
