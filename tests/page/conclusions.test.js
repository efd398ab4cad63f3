import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { newDocument } from "../../web/document/document";
import { renaming } from "../../web/document/names";
import { choicesOf, renamedInTests } from "../../web/document/tests";
import { coefficientPhrase, decisionSentence, namesPhrase } from "../../web/text/conclusions";
import { referenceTable } from "../api/examples.js";

const cars = await referenceTable("mtcars");
const textOf = (sentence) =>
  sentence
    .map((phrase) => phrase.name ?? phrase.figure ?? phrase)
    .join("")
    .replaceAll("\u00a0", " ");
const settingsOf = (tests) => newDocument({ kind: "example", id: "mtcars" }, { tests }).tests;

test("a p-value near α has the digits that make the comparison true", () => {
  const said = (p) => textOf(decisionSentence(p, { structure: { level: 0.95 }, digits: 2 }));
  expect(said(0.049996)).toMatch(/^p = 0\.049996 is below α = 0\.05,/);
  expect(said(0.05)).toMatch(/^p = 0\.05 is not below/);
  expect(said(0)).toMatch(/^p < 1×10⁻³⁰⁰ is below/);
});

test.each([
  ["mpg ~ wt", "the slope of mpg on wt"],
  [
    "mpg ~ factor(am) + wt",
    "the fitted mpg at am = 1 less that at 0, with the other predictors held fixed,",
  ],
  ["mpg ~ wt * hp", "the coefficient of wt"],
  ["mpg ~ wt + I(wt^2)", "the coefficient of wt"],
  ["mpg ~ 0 + factor(am)", "the coefficient of factor(am)1"],
])("in %s, the second coefficient is %s", async (formula, phrase) => {
  const { structure, coefficients } = await fit(cars, formula);
  const wording = { structure };
  expect(textOf(coefficientPhrase(coefficients[1].term, structure.columns[1], wording))).toBe(
    phrase,
  );
});

test("a list of names keeps any marks in them", () => {
  expect(textOf(namesPhrase(["a#1#", "b, c", "d"]))).toBe("a#1#, b, c and d");
});

test("the settings follow a renamed column, and no name that only begins like it", () => {
  const tests = settingsOf({ hypothesis: "log(log) = log2; log:x", factor: "log", terms: ["log"] });
  expect(renamedInTests(tests, renaming("log", "wood (kg)"))).toMatchObject({
    hypothesis: "log(`wood (kg)`) = log2; `wood (kg)`:x",
    factor: "wood (kg)",
    terms: ["`wood (kg)`"],
  });
});

test("a name that the model lacks gives way to one that it has", async () => {
  const model = await fit(cars, "mpg ~ wt + I(2 * wt) + factor(am)");
  const stale = settingsOf({
    coefficient: "I(2 * wt)",
    pair: ["wt", "wt"],
    terms: ["hp"],
    by: "am",
  });
  expect(choicesOf(stale, model)).toMatchObject({
    coefficient: "wt",
    pair: ["wt", "factor(am)1"],
    terms: ["factor(am)"],
    factor: "am",
    by: "",
  });
});

test("a level's coefficient follows its renamed column", () => {
  const columns = [
    { name: "g", isCategory: true },
    { name: "gap", isCategory: false },
  ];
  const tests = {
    coefficient: "gOld Town",
    pair: ["gap", "gap:gb"],
    terms: [],
    hypothesis: "gb = 2*gap",
  };
  expect(renamedInTests(tests, renaming("g", "site", columns))).toMatchObject({
    coefficient: "siteOld Town",
    pair: ["gap", "gap:siteb"],
    hypothesis: "siteb = 2*gap",
  });
});
