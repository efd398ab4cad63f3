// Expected figures are R's, from lm(), confint() and linear combinations of the coefficients.
import { fit, readTable } from "regression-explorer";
import { expect, test } from "vitest";
import { exampleDocument, unitOf } from "../../web/document/document";
import { examples } from "../../web/examples/catalogue";
import { csvOf } from "../../web/examples/rows";
import { findingStatements } from "../../web/text/findings";
import { interceptSentence, rSquaredSentence } from "../../web/text/sentences";

const plain = (sentence) =>
  sentence
    .map((phrase) => phrase.name ?? phrase.figure ?? phrase)
    .join("")
    .replaceAll("\u00a0", " ");

async function wordsFor(id, formula, options) {
  const model = await fit(await readTable(await csvOf(id)), formula, options);
  const wording = {
    structure: model.structure,
    digits: 4,
    unitOf: (name) => unitOf(exampleDocument(id), name),
  };
  return {
    slopes: findingStatements(model.findings.findings, wording).flatMap(({ lead, cases }) =>
      [lead, ...cases].map(plain),
    ),
    intercept: plain(interceptSentence(model.coefficients[0], model.baseline, wording)),
    rSquared: plain(rSquaredSentence(model.summary, wording)),
  };
}

test("a slope has its units, and the intercept says when 0 is outside the data", async () => {
  const { slopes, intercept } = await wordsFor("mtcars", "mpg ~ wt");
  expect(slopes).toEqual([
    "Each increase of 1,000 lb in wt is associated with an average mpg that is 5.344 mpg lower (95% CI 4.203 to 6.486).",
  ]);
  expect(intercept).toMatch(
    /37.29, is the predicted mpg when wt is 0. But 0 is outside the data for wt/,
  );
  expect((await wordsFor("mtcars", "mpg ~ am")).intercept).not.toMatch(/outside/);
});

test("with several predictors, the others are held fixed", async () => {
  const { slopes } = await wordsFor("mtcars", "mpg ~ wt + hp");
  expect(slopes[0]).toMatch(/3.878 mpg lower .*, holding the others fixed\.$/);
});

test("a level is compared with the named reference, under either coding", async () => {
  for (const contrasts of ["treatment", "sum"]) {
    const { slopes } = await wordsFor("plants", 'weight ~ relevel(group, "trt1")', { contrasts });
    expect(slopes[0]).toMatch(/^Compared with trt1, the reference level of group/);
    expect(slopes[2]).toMatch(/^0.865 higher .* for trt2$/);
  }
});

test("logs are worded as percentages", async () => {
  expect((await wordsFor("mammals", "log(brain) ~ log(body)")).slopes[0]).toMatch(
    /increase of 1% in body .* 0.7508% higher/,
  );
  expect((await wordsFor("mtcars", "log(mpg) ~ wt")).slopes[0]).toMatch(/23.8% lower/);
});

test("an interaction has a slope for each group, and a curve one at chosen values", async () => {
  const groups = await wordsFor("penguins", "mass ~ flipperLength * species");
  expect(groups.slopes[3]).toMatch(/^54.62 g higher .* where species is Gentoo$/);
  const curve = await wordsFor("cars", "dist ~ speed + I(speed^2)");
  expect(curve.slopes).toHaveLength(4);
  expect(curve.slopes[2]).toMatch(/^3.912 ft higher .* where speed is 15 mph$/);
});

test("R² without an intercept is called uncentred", async () => {
  expect((await wordsFor("cars", "dist ~ 0 + speed")).rSquared).toMatch(/0.8963 is uncentred/);
});

test.each(examples)(
  "$id is credited, reads cleanly, and each of its models is worded",
  async (example) => {
    const table = await readTable(await csvOf(example.id));
    expect(table.notices).toEqual([]);
    expect(example.credit).not.toBe("");
    expect(table.columns.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(example.columns)),
    );
    for (const [, formula, options] of example.models) {
      // A curve has no slopes, and other sentences.
      if (!(await fit(table, formula, options)).offers.includes("linear")) continue;
      const words = await wordsFor(example.id, formula, options);
      expect(words.slopes.length).toBeGreaterThan(0);
      expect(JSON.stringify(words)).not.toMatch(/NaN|undefined|null|—/);
    }
  },
);
