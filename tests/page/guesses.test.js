import fc from "fast-check";
import { fit } from "regression-explorer";
import { expect, test } from "vitest";
import { withRenamed } from "../../web/document/data-edits";
import { exampleDocument } from "../../web/document/document";
import { equationText, guessesFor, storedOf } from "../../web/views/guess/guesses";

const column = (value) => Array.from({ length: 40 }, (_, i) => value(i));
const data = {
  y: column((i) => 5 + Math.sin(i)),
  a: column((i) => 1 + i),
  e: column((i) => Math.cos(i)),
  "2020 sales": column((i) => 2 + (i % 7)),
  "area (m²)": column((i) => 3 + ((i * i) % 11)),
  g: column((i) => ["a", "x = 1", "b - c"][i % 3]),
  yes: column((i) => i % 2 === 0),
};

test.each([
  "y ~ a * e * g",
  "log(y) ~ `2020 sales` + `area (m²)` + I(`area (m²)`^2)",
  "`area (m²)` ~ 0 + g + yes + I(a > 5)",
  "I(y - e) ~ a + I(a) + I(a + e) + poly(e, 2) + ns(a, 3) + bs(a, 3)",
  "`2020 sales` ~ factor(`area (m²)`)",
])("a guess at %s is read back from its text and from the document", async (formula) => {
  const model = await fit(data, formula);
  const value = fc.constantFrom(0, 1, -2.5, 1e-9, -3e21, 0.125);
  const length = model.coefficients.length;
  const property = fc.property(
    fc.array(value, { minLength: length, maxLength: length }),
    (coefficients) => {
      const guess = { slot: 0, name: "", coefficients };
      const read = model.guess({ equation: equationText(guess, model) }).coefficients;
      expect(Array.from(read, (each) => each + 0)).toEqual(coefficients);
      expect(guessesFor(storedOf([guess], model), model)).toEqual([guess]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  ["y", "`new $& name` ~ log(a) * g + `area (m²)`"],
  ["a", "y ~ log(`new $& name`) * g + `area (m²)`"],
  ["g", "y ~ log(a) * `new $& name` + `area (m²)`"],
  ["area (m²)", "y ~ log(a) * g + `new $& name`"],
])("a guess follows %s when it is renamed", async (old, formula) => {
  const guess = { slot: 2, name: "a", coefficients: [1, 2, 3, 4, 5, 6, 7] };
  const guesses = storedOf([guess], await fit(data, "y ~ log(a) * g + `area (m²)`"));
  const document = exampleDocument();
  document.guessing = { ...document.guessing, guesses };
  const { guessing } = withRenamed(document, old, "new $& name", [formula]);
  const renamed = await fit({ ...data, "new $& name": data[old] }, formula);
  expect(guessesFor(guessing.guesses, renamed)).toEqual([guess]);
});
