// Preact keeps some replaced nodes, in their parents' props. When a component skips a render, its old
// node shares its children with the new one, so each old tree leads on to the next, and none is
// ever freed. With them would stay every answer that a view had shown.
import { options, type VNode } from "preact";

/** Preact's own names for a node's component, children and parent, which its signals rely on too. */
type Node = VNode & { __c?: object | null; __k?: unknown; __?: unknown };

const latest = new WeakMap<object, Node>();
const replaced: Node[] = [];

function cutOff(): void {
  for (const node of replaced.splice(0)) node.__k = node.__ = null;
}

const { diffed } = options;
options.diffed = (node: Node) => {
  diffed?.(node);
  if (!node.__c) return;
  const before = latest.get(node.__c);
  latest.set(node.__c, node);
  // The render in hand may still look at it.
  if (before && before !== node && replaced.push(before) === 1) queueMicrotask(cutOff);
};
