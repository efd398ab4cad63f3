// A folder, gzipped, over one line of a given speed. A browser's own throttling misses workers.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const packetSize = 16_384;
const gzipped = new Map();

/** `html` is served in the place of the folder's index.html. A file is compressed at its first use. */
export async function serveFolder(folder, { html, bitsPerSecond = Infinity } = {}) {
  let freeAt = 0;
  async function send(response, body) {
    const step = bitsPerSecond === Infinity ? body.length : packetSize;
    for (let at = 0; at < body.length; at += step) {
      const packet = body.subarray(at, at + step);
      // A timer fires a little late, and the line is not to stand idle for that.
      freeAt = Math.max(freeAt, performance.now() - 3) + (8000 * packet.length) / bitsPerSecond;
      if (freeAt > performance.now()) await setTimeout(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = join(folder, pathname === "/" ? "index.html" : pathname);
    try {
      if (!gzipped.has(path))
        gzipped.set(path, gzipSync((pathname === "/" && html) || readFileSync(path)));
    } catch {
      response.writeHead(404).end();
      return;
    }
    const type = types[extname(path)] ?? "application/octet-stream";
    send(
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }),
      gzipped.get(path),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}
