import fc from "fast-check";
import { expect, test } from "vitest";
import { projectionOf } from "../../web/plots/projection";
import { cellsOf, clipped, facing, squareAt, strokePath } from "../../web/plots/solid-paths";
import { seeded } from "./sheet.js";

const room = { left: 0, top: 0, right: 600, bottom: 300 };
const view = projectionOf({ azimuth: 30, elevation: 20 }, room);
const at = (x, y, z) => ({ x, y, z });

test("a cubic box keeps lengths and angles from every side", () => {
  const within = (min, max) => fc.integer({ min, max });
  const property = fc.property(within(-180, 180), within(0, 85), (azimuth, elevation) => {
    const { x, y, z } = projectionOf({ azimuth, elevation }, room, true);
    const product = (one, other) => x[one] * x[other] + y[one] * y[other] + z[one] * z[other];
    expect(product("x", "x")).toBeCloseTo(product("y", "y"), 6);
    expect(product("x", "y")).toBeCloseTo(0, 6);
  });
  fc.assert(property, seeded);
});

test("a segment ends at the floor and the ceiling, and keeps its direction", () => {
  const [start, end] = clipped([at(-1, -2, 0), at(1, 2, 0)]);
  expect(start.x).toBeCloseTo(-0.5, 2);
  expect(end.x).toBeCloseTo(0.5, 2);
  expect(clipped([at(0, 2, 0), at(1, 3, 0)])).toEqual([]);
});

test("a line is one stroke until a NaN or the ceiling breaks it", () => {
  const strokes = (...heights) =>
    strokePath(
      view,
      heights.map((y, index) => at(index / 10, y, 0)),
    ).match(/M/g).length;
  expect(strokes(0, 0.5, 0, 0.5)).toBe(1);
  expect(strokes(0, 0.5, NaN, 0, 0.5)).toBe(2);
  expect(strokes(0, 5, 0)).toBe(2);
});

test("a level surface is seen from above, its farthest cell first", () => {
  const cells = cellsOf(view, { x: [-1, 0, 1], z: [-1, 0, 1], y: Array(9).fill(0) });
  expect(cells[0][0]).toEqual(at(-1, 0, 0));
  expect(cells.every((cell) => facing(view, cell) > 0)).toBe(true);
});

test("a right angle has a square, unless an arm has no length", () => {
  const corner = at(0, 0, 0);
  expect(squareAt(corner, [at(1, 0, 0), at(0, 0.5, 0)], 0.25)[1]).toEqual(at(0.25, 0.25, 0));
  expect(squareAt(corner, [at(1, 0, 0), corner])).toEqual([]);
});
