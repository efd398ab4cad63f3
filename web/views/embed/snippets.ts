// The HTML that puts an explorer in someone else's page.
import { type Embedding, writeEmbedding } from "../../document/embedding";
import { escapedHtml } from "../../export/tables";
import { browsersNeeded } from "../../text/browsers";

export interface Placing {
  /** The page's address, without a "#". */
  address: string;
  /** What follows the "#". */
  link: string;
  embedding: Embedding;
  title: string;
  /** In pixels. */
  height: number;
}

const attributes = (entries: [string, string | number][]) =>
  entries.map(([name, value]) => `${name}="${escapedHtml(String(value))}"`).join(" ");

export function iframeSnippet({ address, link, embedding, title, height }: Placing): string {
  const query = writeEmbedding(embedding).map((list) => list.join("="));
  const page = address.replace(/\?.*/, "") + (query.length > 0 ? `?${query.join("&")}` : "");
  return `<iframe ${attributes([
    ["title", title],
    ["width", "100%"],
    ["height", height],
    ["style", "border: 0"],
    ["allow", "clipboard-write"],
    ["loading", "lazy"],
    // Quarto and Pandoc would otherwise copy the page, without its files, into their own.
    ["data-external", 1],
    ["src", `${page}#${link}`],
  ])}></iframe>`;
}

export function tagSnippet({ address, link, embedding, height }: Placing): string {
  // An import, since Quarto takes a module's `src` for a file of its own. An address has no "<".
  const script = JSON.stringify(address.replace(/[^/?]*(\?.*)?$/, "element.js"));
  const tag = attributes([
    ...writeEmbedding(embedding),
    ["style", `--window-height: ${height}px`],
    ["link", link],
  ]);
  // The tag's text shows only in a browser that cannot run the script.
  return `<script type="module">import ${script};</script>\n<regression-explorer ${tag}>${browsersNeeded}</regression-explorer>`;
}
