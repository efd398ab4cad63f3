import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, overlap } from "../../web/plots/box";
import { plotDomains } from "../../web/plots/domain";
import { placeLabels } from "../../web/plots/label-placement";
import { layOut } from "../../web/plots/layout";
import { shorten, shortenNames } from "../../web/plots/lettering";
import { bandPath, linePath } from "../../web/plots/paths";
import { seeded, sheet } from "./sheet.js";

const lay = (plot, room) => layOut(plot, plotDomains(plot), room);

function expectApartAndWithin(boxes, { width, height }) {
  for (const [index, box] of boxes.entries()) {
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThan(
      -0.01,
    );
    expect(boxes.slice(index + 1).filter((other) => overlap(box, other))).toEqual([]);
  }
}

const sheets = fc
  .tuple(fc.integer({ min: 150, max: 1900 }), fc.integer({ min: 130, max: 1000 }))
  .map(([width, height]) => sheet(width, height, 10));

test("tick labels never overlap or leave the sheet", () => {
  const axes = fc
    .tuple(
      fc.constantFrom("linear", "log", "date"),
      fc.integer({ min: 1, max: 20_000 }),
      fc.integer({ min: 0, max: 9000 }),
      fc.integer({ min: -12, max: 12 }),
    )
    .map(([scale, low, span, power]) => {
      const unit = scale === "date" ? 1 : 10 ** power;
      return { title: "title ".repeat(40), scale, include: [low * unit, (low + span) * unit] };
    });
  const property = fc.property(axes, axes, sheets, (x, y, room) => {
    const layout = lay({ x, y, layers: [] }, room);
    const boxes = [...layout.x.ticks, ...layout.y.ticks, { caption: layout.x.title }].map(
      ({ caption }) => {
        const width = room.widthOf(caption.text);
        const x = caption.anchor === "end" ? caption.x - width / 2 : caption.x;
        return boxAround({ x, y: caption.y }, width, room.em);
      },
    );
    expect(Math.min(layout.x.ticks.length, layout.y.ticks.length)).toBeGreaterThan(0);
    expectApartAndWithin(boxes, room);
  });
  fc.assert(property, seeded);
});

test("fifty levels are turned and thinned, and the legend counts those it leaves out", () => {
  const levels = Array.from({ length: 50 }, (_, index) => `district ${index}`);
  const x = { title: "", scale: "category", levels };
  const legend = { title: "district", levels };
  const layout = lay({ x, y: { title: "" }, layers: [], legend }, sheet(400, 300));
  const [first, second] = layout.x.ticks;
  expect(first.caption.angle).toBe(90);
  expect(second.at - first.at).toBeGreaterThanOrEqual(12);
  const shown = layout.legend.filter(({ group }) => group !== undefined).length;
  expect(layout.legend.at(-1).text).toBe(`and ${50 - shown} more`);
});

test("shortened names keep the part that tells them apart", () => {
  const type = sheet(0, 0, 10);
  expect(shorten("horsepower", 33, type)).toBe("horse…");
  expect(shortenNames(["station 17", "station 18"], () => 28, type)).toEqual(["st…17", "st…18"]);
});

test("row labels never overlap or leave their bounds", () => {
  const share = fc.integer({ min: 0, max: 100 });
  const wishes = fc.array(fc.tuple(share, share, fc.string({ maxLength: 40 })), { maxLength: 12 });
  const property = fc.property(wishes, sheets, (wanted, room) => {
    const { width, height } = room;
    const labels = wanted.map(([x, y, text]) => ({
      x: (x * width) / 100,
      y: (y * height) / 100,
      text,
    }));
    const bounds = { left: 0, top: 0, right: width, bottom: height };
    const placed = placeLabels(labels, { bounds, clearance: 6 }, room);
    expect(placed.length > 0).toBe(labels.length > 0);
    expectApartAndWithin(
      placed.map(({ box }) => box),
      room,
    );
  });
  fc.assert(property, seeded);
});

test("a label takes the place that covers least, and gets a leader when that is far off", () => {
  const bounds = { left: 0, top: 0, right: 200, bottom: 200 };
  const place = (cost) =>
    placeLabels([{ x: 100, y: 100, text: "Fiat" }], { bounds, clearance: 5, cost }, sheet(0, 0))[0];
  expect(place((box) => (box.right > 100 ? 1 : 0))).toMatchObject({ y: 100, leader: undefined });
  expect(place((box) => (box.bottom > 85 ? 9 : 0)).leader).toMatchObject({ x: 100, y: 100 });
});

test("a NaN breaks a line or band, and steps too small to see are dropped", () => {
  const axis = { title: "", domain: [0, 5] };
  const layout = lay({ x: axis, y: axis, layers: [] }, sheet(400, 300));
  const [x, y] = [
    [0, 1, 2, 3, 4],
    [1, 2, NaN, 2, 1],
  ];
  expect(linePath({ x, y }, layout).match(/M/g)).toHaveLength(2);
  expect(bandPath({ x, low: x, high: y }, layout).match(/Z/g)).toHaveLength(2);
  const fine = Float64Array.from({ length: 100_000 }, (_, index) => index / 20_000);
  expect(linePath({ x: fine, y: fine }, layout).split("L").length).toBeLessThan(800);
});
