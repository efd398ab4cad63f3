// WCAG's 3:1 for marks and rims, from the colours in the style sheets.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dotStyle } from "../../web/plots/dots";

const sheets = ["views/theme.css", "plots/plots.css"]
  .map((file) => readFileSync(new URL(`../../web/${file}`, import.meta.url), "utf8"))
  .join("");

/** A colour is set first for light, and then for dark. */
function colour(name, scheme) {
  const [, hex] = [...sheets.matchAll(new RegExp(`--${name}: #(\\w+);`, "g"))][scheme];
  const full = hex.length === 3 ? hex.replace(/./g, "$&$&") : hex;
  return full.match(/../g).map((pair) => Number.parseInt(pair, 16) / 255);
}

function luminance(channels) {
  const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const groups = Array.from({ length: 8 }, (_, group) => `group-${group}`);
const faintest = (isGrouped) => dotStyle(1000, 150 * 100, 10, isGrouped).opacity;
const marks = [
  ["edge", "paper", 1],
  ["edge", "panel", 1],
  ["accent", "paper", 1],
  ["highlight", "paper", 1],
  ["dot", "paper", faintest(false)],
  ...groups.map((group) => [group, "paper", faintest(true)]),
];

test.each([
  ["light", 0],
  ["dark", 1],
])("rims, lines and up to 1,000 dots have 3:1 in %s colours", (_, scheme) => {
  const faint = marks.filter(([ink, ground, opacity]) => {
    const behind = colour(ground, scheme);
    const mixed = colour(ink, scheme).map((c, k) => opacity * c + (1 - opacity) * behind[k]);
    const ratio = (luminance(mixed) + 0.05) / (luminance(behind) + 0.05);
    return Math.max(ratio, 1 / ratio) < 3;
  });
  expect(faint).toEqual([]);
});
