import fc from "fast-check";
import { expect, test } from "vitest";
import { layOutCage } from "../../web/plots/cage-layout";
import { cubeOf, drawnPoints, surfaceMesh } from "../../web/plots/cube";
import { project, turn } from "../../web/plots/projection";
import { seeded, sheet } from "./sheet.js";

function plotOf(x, z, y) {
  const ends = (values) => [values[0], values.at(-1)];
  return {
    x: { title: "weight in thousands of pounds, as measured" },
    z: { title: "hp" },
    y: { title: "mpg" },
    points: { x, z, y, fitted: y, rows: Int32Array.from(x.keys()) },
    surface: { x: ends(x), z: ends(z), y: [...ends(y), ...ends(y)] },
  };
}

test("timestamps survive single precision", () => {
  const { points } = cubeOf(plotOf([1.7e12, 1.7e12 + 1, 1.7e12 + 2], [1, 2, 3], [1, 2, 3]));
  expect(points.x[0]).toBeLessThan(-0.9);
  expect(points.x[1]).toBeCloseTo(0, 3);
});

test("a sample of many rows keeps the outlier", () => {
  const column = (period) => Array.from({ length: 100_000 }, (_, index) => index % period);
  const y = column(7).with(54_321, 500);
  const drawn = drawnPoints(cubeOf(plotOf(column(11), column(13), y)).points, 2000);
  expect(drawn.length).toBeLessThan(3000);
  expect(drawn).toContainEqual({ index: 54_321, crowd: 1 });
});

test("the surface has a hole where it is undefined", () => {
  const { triangles, grid } = surfaceMesh({ x: [0, 1, 2], z: [0, 1], y: [0, 0, 0, 0, 0, NaN] });
  expect(triangles).toHaveLength(2 * 9);
  expect(grid.every(Number.isFinite)).toBe(true);
});

test("turning wraps round and stops at the floor", () => {
  expect(turn({ azimuth: 170, elevation: 5 }, 20, -30)).toEqual({ azimuth: -170, elevation: 0 });
});

test("from every angle the box and its lettering stay on the sheet", () => {
  const plot = plotOf([1e-9, 5e-9], [50, 335], [10_000, 350_000]);
  const cube = cubeOf(plot);
  const within = (min, max) => fc.integer({ min, max });
  const cameras = fc.record({ azimuth: within(-180, 180), elevation: within(0, 85) });
  const property = fc.property(
    cameras,
    within(300, 1500),
    within(240, 900),
    (camera, width, height) => {
      const room = sheet(width, height);
      const { view, ticks, titles } = layOutCage(plot, cube, camera, room);
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
        ...project(view, ...[1, 2, 4].map((bit) => (bits & bit ? 1 : -1))),
        text: "",
      }));
      expect(titles.length).toBeGreaterThan(0);
      for (const { x, y, text, angle = 0 } of [...corners, ...ticks, ...titles]) {
        const half = room.widthOf(text) / 2;
        const slant = (angle * Math.PI) / 180;
        expect(Math.min(x, width - x)).toBeGreaterThanOrEqual(half * Math.abs(Math.cos(slant)));
        expect(Math.min(y, height - y)).toBeGreaterThanOrEqual(half * Math.abs(Math.sin(slant)));
      }
    },
  );
  fc.assert(property, seeded);
});
