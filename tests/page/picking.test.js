import fc from "fast-check";
import { expect, test } from "vitest";
import { nextDot } from "../../web/plots/picking";
import { RowSet } from "../../web/plots/row-set";

test("the keys step through every shown dot once, rightwards and then upwards", () => {
  const place = fc.integer({ min: 0, max: 3 });
  const dot = fc.record({ x: fc.oneof(place, place, fc.constant(Number.NaN)), y: place });
  const property = fc.property(fc.array(dot), fc.constantFrom(1, -1), (given, direction) => {
    const dots = { x: given.map(({ x }) => x), y: given.map(({ y }) => y) };
    const order = [...given.keys()]
      .filter((index) => !Number.isNaN(dots.x[index]))
      .sort((a, b) => direction * (dots.x[a] - dots.x[b] || dots.y[b] - dots.y[a] || a - b));
    let at = -1;
    for (const index of [...order, order.at(-1) ?? -1]) {
      at = nextDot(dots, at, direction);
      expect(at).toBe(index);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a set of rows lists each once, in order", () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 30 })), (rows) => {
    const distinct = [...new Set(rows)].sort((a, b) => a - b);
    expect([new RowSet(rows).size, ...new RowSet(rows)]).toEqual([distinct.length, ...distinct]);
  });
  fc.assert(property, { seed: 1 });
});
