import { constants, deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { exampleDocument, newDocument } from "../../web/document/document";
import { addressOf } from "../../web/document/download";
import { packedLink, readLink } from "../../web/document/link";
import { plainLink, plainPayload } from "../../web/document/plain-link";
import { isSavedFile, readSavedFile, savedFile } from "../../web/document/saved-file";
import { isLocal, pageAddress } from "../../web/views/share/published";
import { documents, settings } from "./random-documents.js";

const linkOf = (document) => packedLink(document, document.source);
const linkWith = (payload) => `v2=${deflateSync(JSON.stringify(payload)).toString("base64url")}`;
const payloadIn = (link) => JSON.parse(inflateSync(Buffer.from(link.slice(3), "base64url")));

async function ownDocument(text, formula) {
  const table = (await readTable(text)).snapshot;
  return newDocument({ kind: "columns", name: "measurements.csv", table }, { formula });
}

test("any document comes back from its link, and from its file", async () => {
  const property = fc.asyncProperty(documents, async (document) => {
    expect(await readLink(await linkOf(document))).toEqual(document);
    const file = await savedFile(document, document.source);
    expect(await isSavedFile(file)).toBe(true);
    expect(await readSavedFile(file)).toEqual(document);
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test("every truncation of a link is refused, or gives the same document", async () => {
  for (const document of fc.sample(documents, { seed: 4, numRuns: 3 })) {
    const link = await linkOf(document);
    for (let length = 1; length < link.length; length++) {
      await readLink(link.slice(0, length)).then(
        (read) => expect(read).toEqual(document),
        (error) => expect(error.message).toMatch(/cut short/),
      );
    }
  }
});

test("an altered link or file is refused", async () => {
  const document = await ownDocument("x,y\n1,2.5\n2,3.25\n3,7", "y ~ x");
  const link = await linkOf(document);
  const altered = `${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`;
  await expect(readLink(altered)).rejects.toThrow(/altered/);
  await expect(readLink(link.replace("v2", "v3"))).rejects.toThrow(/newer version/);

  const text = await (await savedFile(document, document.source)).text();
  const read = (changed) => readSavedFile(new Blob([changed]));
  await expect(read(text.slice(0, -20))).rejects.toThrow(/cut short/);
  await expect(read(text.replace('"version": 2', '"version": 3'))).rejects.toThrow(/newer/);
  await expect(read(text.replace("2.5,", ""))).rejects.toThrow(/“y” lacks a valid cell/);
  await expect(read(text.replace("2.5", "two"))).rejects.toThrow(/“y” lacks a valid cell/);
  expect(await isSavedFile(new Blob(['{"format": ["csv", "tsv"], "y": [1, 2]}']))).toBe(false);
});

test.each([
  [{ later: 1 }, "later"],
  [{ fitting: { later: 1 } }, "fitting.later"],
  [{ fitting: { method: "later" } }, "fitting.method"],
  [{ presenting: { hidden: { later: "forGood" } } }, "presenting.hidden.later"],
  [{ computed: [{ name: "a", expression: "1", later: null }] }, "computed.0.later"],
])("a setting from a newer version is refused: %j", async (unknown, name) => {
  const link = linkWith({ data: { example: "cars" }, settings: unknown });
  await expect(readLink(link)).rejects.toThrow(new RegExp(`newer version.*“${name}”`));
});

test("so is a newer kind of data", async () => {
  for (const data of [{ later: 1 }, { example: "cars", later: 1 }]) {
    await expect(readLink(linkWith({ data, settings: {} }))).rejects.toThrow(/newer version/);
  }
});

test("a link holds no default, at any depth", async () => {
  const document = newDocument({ kind: "example", id: "cars" }, { presenting: { title: "Stops" } });
  expect(payloadIn(await linkOf(document)).settings).toEqual({ presenting: { title: "Stops" } });
});

test("100 rows of three measurements to six figures fit in 2,000 characters", async () => {
  const digits = fc.noBias(fc.integer({ min: 100_000, max: 999_999 }));
  const rows = fc
    .sample(fc.tuple(digits, digits, digits), { seed: 5, numRuns: 100 })
    .map(([a, b, c]) => [a / 1e3, b / 1e4, -c / 1e6].join());
  const text = ["height_cm,mass_kg,change", ...rows].join("\n");
  const link = await linkOf(await ownDocument(text, "change ~ height_cm + mass_kg"));
  expect(`https://example.edu/statistics/regression/#${link}`.length).toBeLessThan(2000);
});

test("a link that unpacks past the limit is refused by name", async () => {
  const packed = deflateSync(Buffer.alloc(110e6), { strategy: constants.Z_RLE }).toString(
    "base64url",
  );
  await expect(readLink(`v1=${packed}`)).rejects.toThrow(/link’s data is past the limit of 100 MB/);
});

test.each([
  [
    "example=mtcars&formula=mpg~wt+hp&view=assumptions",
    { formula: "mpg~wt+hp", view: "assumptions" },
  ],
  ["formula=mpg%20~%20I(wt^2)", { formula: "mpg ~ I(wt^2)", view: "fit" }],
  ["formula=mpg~wt%in%cyl", { formula: "mpg~wt%in%cyl" }],
  ["formula=mpg~I(wt>3&am==1)&view=data&", { formula: "mpg~I(wt>3&am==1)", view: "data" }],
  ["example=galton", { formula: "child ~ parent" }],
  ["method=quantile&tau=0.9&level=0.9", { fitting: { method: "quantile", tau: 0.9 }, level: 0.9 }],
  ["time=qsec&fitting.time=wt", { time: "qsec", fitting: { time: "wt" } }],
  ["excluded=3,17&predictionBand=false", { excluded: [3, 17], predictionBand: false }],
  ["filter=am==1&cyl>4&title=2024", { filter: "am==1&cyl>4", presenting: { title: "2024" } }],
  [
    "hide=numbers,verdicts&reveal=fit",
    { presenting: { hidden: { numbers: "forGood", verdicts: "forGood", fit: "untilRevealed" } } },
  ],
])("people can write %s", async (link, expected) => {
  expect(await readLink(link)).toMatchObject(expected);
});

test.each([
  ["example=mtcar", /no example called “mtcar”.* mtcars/],
  ["example=cars&view=plot", /no view called “plot”.* assumptions/],
  ["example=cars&fromula=a~b", /“fromula”/],
  ["method=lasso2", /no method called “lasso2”.* huber/],
  ["level=95", /“95” is not a value that “level” takes, or is out of its range/],
  ["hide=answers", /no part called “answers”/],
  ["example=cars&src=a.csv", /both an example and a file/],
])("a slip in a written link is named: %s", async (link, message) => {
  await expect(readLink(link)).rejects.toThrow(message);
});

test("the address of a hosted file keeps its own query and escapes", () => {
  const src = "https://example.org/a%2Fb/pub?gid=0&single=true&output=csv";
  for (const written of [src, encodeURIComponent(src)]) {
    const { data, settings: read } = plainPayload(`src=${written}&formula=y~x+z`);
    expect([data.src, read.formula]).toEqual([src, "y~x+z"]);
  }
});

test("a hosted file is at an https address, on loopback, or beside the page", () => {
  const page = "http://stats.example.edu/explorer/#src=…";
  expect(addressOf("data/a.csv", page).href).toBe("http://stats.example.edu/explorer/data/a.csv");
  expect(addressOf("http://localhost:8000/a.csv", page).host).toBe("localhost:8000");
  for (const src of ["http://example.org/a.csv", "file:///a.csv", "data:,x", ""]) {
    expect(() => addressOf(src, page)).toThrow(/must start with https/);
  }
  expect(() => addressOf("https://me:word@example.org/a.csv", page)).toThrow(/holds a login/);
});

test("the plain form is used only when it holds everything", async () => {
  const cars = exampleDocument("cars");
  const formulas = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (formula) => {
    expect(await readLink(plainLink({ ...cars, formula }))).toEqual({ ...cars, formula });
  });
  await fc.assert(formulas, { seed: 3 });
  const oneSetting = fc.asyncProperty(settings, fc.nat(), async (chosen, place) => {
    const entries = Object.entries(chosen);
    const one = Object.fromEntries([entries[place % entries.length]]);
    const document = newDocument(cars.source, { ...cars, ...one });
    const link = plainLink(document);
    if (link) expect(await readLink(link)).toEqual(document);
  });
  await fc.assert(oneSetting, { seed: 3, numRuns: 200 });
  expect(plainLink({ ...cars, excluded: [3, 5], fitting: { method: "huber" } })).toBe(
    "example=cars&excluded=3,5&method=huber",
  );
  expect(plainLink({ ...cars, computed: [{ name: "a", expression: "1" }] })).toBeUndefined();
});

test("a published copy is on the public web", () => {
  const local = [
    "",
    "file:///a.html",
    "http://localhost:5173/",
    "http://192.168.1.5/",
    "http://[::1]/",
  ];
  expect(local.filter(isLocal)).toEqual(local);
  expect(["https://localhost.example.org/", "https://127.example.org/"].filter(isLocal)).toEqual(
    [],
  );
  expect(pageAddress(" example.edu/stats/#example=cars ")).toBe("https://example.edu/stats/");
  for (const typed of ["", "exam", "javascript:alert(1)", "localhost:8080", "ftp://example.org"]) {
    expect(pageAddress(typed)).toBeUndefined();
  }
});

test("rows that a link lists out of order, or twice, are put in order", async () => {
  expect(await readLink("example=cars&excluded=20,17,20&deleted=9,3")).toMatchObject({
    excluded: [17, 20],
    deleted: [3, 9],
  });
});
