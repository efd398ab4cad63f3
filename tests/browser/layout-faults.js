// Finds text that overlaps other text, is cut off, or makes the page scroll sideways.
// Slanted text is passed over, since its box says little.

/** Runs in the page. */
function faultsIn(explorer) {
  const root = explorer.shadowRoot.querySelector("dialog[open]") ?? explorer.shadowRoot;
  const faults = new Set();
  const nameOf = (element) => element.closest("[class]")?.getAttribute("class");
  const describe = ({ node }) =>
    `“${node.data.trim().slice(0, 30)}” (${nameOf(node.parentElement)})`;

  /** The part of a line of text that is seen. Scrolling and an ellipsis may hide the rest. */
  function seenPart(node, { left, right, top, bottom, height }) {
    // A line's box is taller than its letters.
    const angle = Math.abs(
      /rotate\((.*)\)/.exec(node.parentElement.getAttribute("transform"))?.[1] ?? 0,
    );
    if (angle % 90 !== 0) return [];
    const [across, down] = angle ? [(right - left) / 6, 0] : [0, height / 4];
    const box = {
      node,
      left: left + across,
      right: right - across,
      top: top + down,
      bottom: bottom - down,
    };
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      const { overflowX, textOverflow, display, webkitLineClamp, clipPath } =
        getComputedStyle(parent);
      if (clipPath === "inset(50%)") return [];
      if (overflowX === "visible" || display === "inline") continue;
      const edge = parent.getBoundingClientRect();
      const beyond = Math.max(
        edge.left - box.left,
        box.right - edge.right,
        edge.top - box.top,
        box.bottom - edge.bottom,
      );
      const isMeant =
        overflowX === "auto" || textOverflow === "ellipsis" || webkitLineClamp !== "none";
      if (beyond > 2 && !isMeant) faults.add(`cut off: ${describe(box)}`);
      for (const side of ["left", "top"]) box[side] = Math.max(box[side], edge[side]);
      for (const side of ["right", "bottom"]) box[side] = Math.min(box[side], edge[side]);
      if (box.left >= box.right || box.top >= box.bottom) return [];
    }
    if (box.left < -1 || box.right > document.documentElement.clientWidth + 1)
      faults.add(`off the page: ${describe(box)}`);
    return [box];
  }

  const boxes = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent?.closest(".unseen, select, textarea")) continue;
    if (!parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (/\bNaN\b|\bundefined\b/.test(node.data)) faults.add(`not a value: ${describe({ node })}`);
    const range = new Range();
    range.selectNode(node);
    for (const line of range.getClientRects()) boxes.push(...seenPart(node, line));
  }
  boxes.sort((one, other) => one.top - other.top);
  for (const [i, one] of boxes.entries())
    for (let k = i + 1; boxes[k]?.top < one.bottom - 1; k++) {
      const other = boxes[k];
      // An ellipsis gives its text a second box.
      if (
        one.node !== other.node &&
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2
      )
        faults.add(`overlap: ${describe(one)} and ${describe(other)}`);
    }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth - clientWidth} px too wide`);
  if (root.scrollWidth > root.clientWidth) faults.add("the dialog scrolls sideways");
  return [...faults];
}

export const layoutFaults = (page) =>
  page.locator("regression-explorer").first().evaluate(faultsIn);
