import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleDocument, newDocument } from "../../web/document/document";
import {
  allFreedoms,
  allPanels,
  lockBetween,
  onShownView,
  readEmbedding,
  writeEmbedding,
} from "../../web/document/embedding";

test("any choice of panels and freedoms reads back as it was written", () => {
  const hasView = (panels) => panels.some((panel) => panel !== "toolbar" && panel !== "model");
  const embeddings = fc.record({
    panels: fc.subarray([...allPanels]).filter(hasView),
    allow: fc.subarray(allFreedoms),
  });
  fc.assert(
    fc.property(embeddings, (embedding) => {
      expect(readEmbedding(Object.fromEntries(writeEmbedding(embedding)))).toEqual(embedding);
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(writeEmbedding(readEmbedding({}))).toEqual([]);
});

test("a list takes commas or spaces, and a wrong name is refused with the right ones", () => {
  expect(readEmbedding({ panels: " plot, data table", allow: "" })).toEqual({
    panels: ["plot", "data", "table"],
    allow: [],
  });
  expect(() => readEmbedding({ panels: "plots" })).toThrow(
    /“plots”\. It takes toolbar, model, plot/,
  );
  expect(() => readEmbedding({ allow: "constructor" })).toThrow(/“allow” cannot name/);
  expect(() => readEmbedding({ panels: "toolbar" })).toThrow(/nothing to look at/);
});

const start = exampleDocument();

test.each([
  ["model", { formula: "mpg ~ hp" }],
  ["model", { fitting: { covariance: "HC3" } }],
  ["rows", { excluded: [3] }],
  ["rows", { filter: "wt > 2" }],
  ["cells", { edits: [{ action: "removeColumn", column: "hp" }] }],
  ["cells", { deleted: [1] }],
  ["display", { confidenceBand: false }],
  ["display", { presenting: { ...start.presenting, title: "Mine" } }],
  ["source", exampleDocument("galton")],
])("“%s” is the one freedom that its change needs (%#)", (freedom, changes) => {
  const lockWith = (allow) => lockBetween(start, { ...start, ...changes }, { allow });
  expect(lockWith([freedom])).toBeUndefined();
  expect(lockWith(allFreedoms.filter((other) => other !== freedom)).kind).toBe("locked");
});

test("summary statistics are locked with the cells, but not where to predict from them", () => {
  const given = newDocument(start.source, { moments: {} });
  const lockOf = (changes, allow) =>
    lockBetween(given, { ...given, moments: { ...given.moments, ...changes } }, { allow });
  expect(lockOf({ r: "0.9" }, ["model"]).kind).toBe("locked");
  expect(lockOf({ r: "0.9" }, ["cells"])).toBeUndefined();
  expect(lockOf({ atX: "12" }, [])).toBeUndefined();
});

test("looking around needs no freedom, but stays among the panels that are shown", () => {
  const embedding = readEmbedding({ panels: "assumptions,data", allow: "none" });
  const turned = { ...start, view: "data", camera: { azimuth: 1, elevation: 2 }, excluded: [] };
  expect(lockBetween(start, turned, embedding)).toBeUndefined();
  expect(onShownView(turned, embedding).view).toBe("data");
  expect(onShownView(start, embedding).view).toBe("assumptions");
});
