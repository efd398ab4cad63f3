import { readFileSync } from "node:fs";
import { constants, deflateSync } from "node:zlib";
import fc from "fast-check";
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { exampleDocument, newDocument } from "../../web/document/document";
import { packedLink, plainLink, readLink } from "../../web/document/link";

const none = { numbers: null, days: null, codes: new Int32Array(), levels: [] };
const number = fc.double().map((x) => x + 0); // A link does not keep the sign of zero.

const columnOf = (rowCount) => {
  const cells = (cell) => fc.array(cell, { minLength: rowCount, maxLength: rowCount });
  const numbers = cells(number).map((values) => Float64Array.from(values));
  return fc
    .tuple(
      fc.string({ unit: "binary" }),
      fc.oneof(
        numbers.map((values) => ({ kind: "number", numbers: values })),
        numbers.map((days) => ({ kind: "date", days })),
        fc.record({
          kind: fc.constantFrom("category", "label"),
          codes: cells(fc.integer({ min: -1, max: 11 })).map((codes) => Int32Array.from(codes)),
          levels: fc.array(fc.string({ unit: "binary" }), { minLength: 12, maxLength: 12 }),
        }),
      ),
    )
    .map(([name, content]) => ({ name, ...none, ...content }));
};

const documents = fc
  .tuple(
    fc.nat(6).chain((rowCount) =>
      fc.record({
        rowCount: fc.constant(rowCount),
        columns: fc.array(columnOf(rowCount), { maxLength: 4 }),
      }),
    ),
    fc.record({
      formula: fc.string({ unit: "binary" }),
      filter: fc.string(),
      excluded: fc.uniqueArray(fc.integer({ min: 1, max: 6 })),
      level: fc.constantFrom(0.9, 0.95),
      view: fc.constantFrom("fit", "data"),
      predictionBand: fc.boolean(),
    }),
  )
  .map(([table, settings]) => newDocument({ kind: "columns", name: "data.csv", table }, settings));

test("any document comes back from its link", async () => {
  const property = fc.asyncProperty(documents, async (document) => {
    expect(await readLink(await packedLink(document, document.source))).toEqual(document);
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test("a link that is cut anywhere, or altered, is refused", async () => {
  const table = (await readTable("x,y\n1,2.5\n2,3.25\n3,7")).snapshot;
  const document = newDocument({ kind: "columns", name: "a", table }, { formula: "y ~ x" });
  const link = await packedLink(document, document.source);
  for (let length = 1; length < link.length; length++) {
    await expect(readLink(link.slice(0, length))).rejects.toThrow(/cut short/);
  }
  const altered = `${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`;
  await expect(readLink(altered)).rejects.toThrow(/altered/);
  await expect(readLink(link.replace("v1", "v2"))).rejects.toThrow(/newer version/);
});

test("a link that unpacks past the limit is refused by name", async () => {
  const packed = deflateSync(Buffer.alloc(110e6), { strategy: constants.Z_RLE }).toString(
    "base64url",
  );
  await expect(readLink(`v1=${packed}`)).rejects.toThrow(/link’s data is past the limit of 100 MB/);
});

test.each([
  ["example=mtcars&formula=mpg~wt+hp&view=assumptions", "mpg~wt+hp", "assumptions"],
  ["formula=mpg%20~%20I(wt^2)", "mpg ~ I(wt^2)", "fit"],
  ["formula=mpg~wt%in%cyl", "mpg~wt%in%cyl", "fit"],
  ["formula=mpg~I(wt>3&am==1)&view=data", "mpg~I(wt>3&am==1)", "data"],
  ["example=galton", "child ~ parent", "fit"],
])("people can write %s", async (link, formula, view) => {
  expect(await readLink(link)).toMatchObject({ formula, view });
});

test("a slip in a written link is named", async () => {
  await expect(readLink("example=mtcar")).rejects.toThrow(/no example called “mtcar”.* mtcars/);
  await expect(readLink("example=cars&view=plot")).rejects.toThrow(/no view called “plot”/);
  await expect(readLink("example=cars&fromula=a~b")).rejects.toThrow(/“fromula”/);
});

test("the plain form is used only when it holds everything", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (formula) => {
    const document = { ...exampleDocument("cars"), formula };
    expect(await readLink(plainLink(document))).toEqual(document);
  });
  await fc.assert(property, { seed: 3 });
  expect(plainLink({ ...exampleDocument("cars"), excluded: [3] })).toBeUndefined();
});

// Links that released versions wrote. Add to these, and never change one.
const frozen = JSON.parse(readFileSync(new URL("frozen-links.json", import.meta.url), "utf8"));

test.each(frozen)("a frozen link still opens: $about", async ({ link, settings, columns = [] }) => {
  const document = await readLink(link);
  expect(document).toMatchObject(settings);
  const values = (document.source.table?.columns ?? []).map(({ numbers, days, codes, levels }) =>
    Array.from(numbers ?? days ?? codes, (cell) => (levels.length > 0 ? levels[cell] : cell)),
  );
  expect(JSON.parse(JSON.stringify(values))).toEqual(columns);
});
