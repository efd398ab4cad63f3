// Reads what an explorer shows.

/** In milliseconds: how long work may go on before it counts as stuck. */
const patience = 30_000;

export const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Whether the element's worker and views came to rest. */
export async function settle(element) {
  const { shadowRoot: root, ownerDocument } = element;
  let quiet = 0;
  const observer = new MutationObserver(() => (quiet = 0));
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  const deadline = performance.now() + patience;
  while (quiet < 2 && performance.now() < deadline) {
    await frame();
    const isBusy =
      ownerDocument.defaultView.busyWorkers.size > 0 || !root.querySelector(".explorer");
    quiet = isBusy ? 0 : quiet + 1;
  }
  observer.disconnect();
  return quiet >= 2;
}

const missing =
  /NaN|(?<!are )undefined|Infinity|\[object|(?<!\b(?:the|a|its|under) )\bnull\b(?! (?:dev|df|hyp|model))|went wrong|calculation (?:failed|stopped|ran out)|not be fetched/;

/** Text, attributes and fields that give away a missing value or an internal fault. */
export function blemishesIn(root) {
  const found = [];
  const note = (place, text) => {
    const at = text.search(missing);
    if (at >= 0) found.push(`${place} shows “${text.slice(Math.max(0, at - 60), at + 100)}”`);
  };
  for (const element of root.querySelectorAll("*")) {
    const place = `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
    // A packed link can spell anything.
    if (element.readOnly) continue;
    for (const { name, value } of element.attributes) note(`${name} of ${place}`, value);
    for (const { data } of element.childNodes) if (data) note(place, data);
    if (typeof element.value === "string") note(`The value of ${place}`, element.value);
  }
  return found;
}

const results = "tr, p, li, dd, pre, .fitted-equation, .plot";
/** What answers the pointer or tells of the last action, and so is in no document. */
const passing =
  "dialog, form, .row-count, .row-figures, .grid-refusals, .point-tools, [data-stale]";

/** The sentences, rows of tables and summaries of plots that hold a number. */
export function resultsIn(root) {
  const texts = [...root.querySelectorAll(`main :is(${results})`)]
    .filter((element) => !element.closest(passing) && !element.querySelector(results))
    .map((element) => (element.matches(".plot") ? element.ariaLabel : element.textContent));
  return new Set(texts.filter((text) => /\d/.test(text)));
}

export const typedIn = (root) =>
  [...root.querySelectorAll("main :is(input, textarea)")].map(({ value }) => value).join("\n");

/** Says how two sets of results differ, if they do. */
export function differenceOf(shown, expected, origin) {
  const [extra, absent] = [shown.difference(expected), expected.difference(shown)];
  if (extra.size + absent.size === 0) return undefined;
  const some = (texts) => JSON.stringify([...texts].slice(0, 3));
  return `Shown: ${some(extra)}, but from ${origin}: ${some(absent)}`;
}
