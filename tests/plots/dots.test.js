import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countCentres, loneStacks, spread } from "../../web/plots/density";
import { plotDomains } from "../../web/plots/domain";
import { dotOfRow, dotsOfRows, placeDots } from "../../web/plots/dots";
import { layOut } from "../../web/plots/layout";
import { nearestDot, nextDot, rowsWithin } from "../../web/plots/picking";
import { stackTies } from "../../web/plots/ties";
import { dotsAt, seeded, sheet } from "./sheet.js";

const coordinate = fc.integer({ min: 0, max: 19 });
const scatter = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 60 });

describe("placing", () => {
  const place = (layers, x = { title: "" }) => {
    const plot = {
      x,
      y: { title: "" },
      layers: layers.map((layer) => ({ mark: "points", ...layer })),
    };
    return placeDots(plot, layOut(plot, plotDomains(plot), sheet(400, 300)));
  };

  test("timestamps a millisecond apart stay evenly spaced", () => {
    const x = [0, 1, 2].map((step) => 1.7e12 + step);
    const dots = place([{ x, y: x, rows: Int32Array.of(1, 2, 3) }]);
    expect(dots.x[1] - dots.x[0]).toBeGreaterThan(100);
    expect(dots.x[2] - dots.x[1]).toBeCloseTo(dots.x[1] - dots.x[0], 2);
  });

  test("rows keep their residuals across layers and selections; those off the plot are hidden", () => {
    const layers = [
      { x: [1, 2, 9], y: [5, NaN, 1], rows: Int32Array.of(7, 8, 9) },
      { x: [3], y: [1], fitted: [5], rows: Int32Array.of(4) },
    ];
    const dots = place(layers, { title: "", domain: [0, 4] });
    expect([8, 9, 99].map((row) => dotOfRow(dots, row))).toEqual([undefined, undefined, undefined]);
    expect(dotOfRow(dotsOfRows(dots, new Set([4])), 4).fitted).toBeCloseTo(dotOfRow(dots, 7).y, 2);
  });
});

describe("picking", () => {
  const dots = dotsAt([
    [10, 10],
    [NaN, 13],
    [20, 10],
  ]);

  test("takes the nearest shown dot within reach", () => {
    expect(nearestDot(dots, { x: 16, y: 13 }, 10)).toBe(2);
    expect(nearestDot(dots, { x: 16, y: 30 }, 10)).toBe(-1);
  });

  test("a brush gives row numbers", () => {
    expect(rowsWithin(dots, { left: 0, top: 0, right: 15, bottom: 15 })).toEqual([100]);
  });

  test("stepping visits every dot once from left to right, ties too, and retraces its way", () => {
    const property = fc.property(scatter, (places) => {
      const tied = dotsAt([...places, [NaN, 0]]);
      const walk = (direction) => {
        let at = -1;
        return places.map(() => {
          at = nextDot(tied, at, direction);
          return at;
        });
      };
      const order = walk(1);
      expect(new Set(order).size).toBe(places.length);
      expect(order.map((index) => places[index])).toEqual(
        places.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]),
      );
      expect(nextDot(tied, order.at(-1), 1)).toBe(order.at(-1));
      expect(walk(-1)).toEqual(order.reverse());
    });
    fc.assert(property, seeded);
  });
});

describe("density", () => {
  const raster = { width: 200, height: 200, ratio: 2 };
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

  test.each([1, 54_321])("counts each of %d dots once", (count) => {
    const places = Array.from({ length: count }, (_, index) => [index % 97, index % 89]);
    expect(total(countCentres(dotsAt([...places, [NaN, 1]]), raster).counts)).toBe(count);
  });

  test("an outlier is singled out from a cloud", () => {
    const cloud = Array.from({ length: 5000 }, (_, index) => [
      10 + (index % 29),
      10 + (index % 23),
    ]);
    const dots = dotsAt([...cloud, [90, 90]]);
    expect(loneStacks(countCentres(dots, raster), raster)).toEqual([{ index: 5000, count: 1 }]);
  });

  test("groups that lie on each other share the pixels, though the rows are sorted by group", () => {
    const places = Array.from({ length: 100_000 }, (_, index) => [
      5 + (index % 83),
      5 + (index % 79),
    ]);
    const dots = dotsAt(
      places,
      places.map((_, index) => Number(index >= 50_000)),
    );
    const { counts, groups } = spread(countCentres(dots, raster), dots, raster, 0.6);
    expect(total(groups) / counts.filter(Boolean).length).toBeCloseTo(0.5, 1);
  });

  test("ties stack within a group only", () => {
    const dots = dotsAt(
      [
        [5, 5],
        [5, 5],
        [5, 5],
        [6, 5],
      ],
      [0, 0, 1, 0],
    );
    expect(stackTies(dots).map(({ count }) => count)).toEqual([2, 1, 1]);
  });
});
