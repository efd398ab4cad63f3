import { expect, test } from "vitest";
import { withRenamed } from "../../web/document/data-edits";
import { exampleDocument } from "../../web/document/document";
import { renaming } from "../../web/document/names";
import { guessingWithout } from "../../web/views/share/leftovers";

const births = exampleDocument("births");
const renamed = (settings, column, name) =>
  withRenamed({ ...births, ...settings }, column, name, []);

test("a supposed true coefficient, and the one that is plotted, follow a renamed column", () => {
  const coefficients = [{ term: "log(age)", value: 2 }];
  const settings = { simulating: { target: "age", coefficients }, partialTerm: "age" };
  expect(renamed(settings, "age", "her age")).toMatchObject({
    simulating: { target: "`her age`", coefficients: [{ term: "log(`her age`)", value: 2 }] },
    partialTerm: "`her age`",
  });
  const atRow = { simulating: { target: "mean-low", coefficients } };
  expect(renamed(atRow, "low", "light").simulating.target).toBe("mean-low");
});

test("a plot keeps its title when a column inside a transformation is renamed", () => {
  const plots = [{ of: ["age", "log(age)"] }, { of: ["mean age", "Residual"] }];
  const { presenting } = renamed({ presenting: { plots } }, "age", "years");
  expect(presenting.plots).toEqual([{ of: ["years", "log(years)"] }, plots[1]]);
});

test("a name with a backtick in it is found in a term, and written with its escape", () => {
  expect(renaming("a`b", "c").term("log(`a\\`b`):d")).toBe("log(c):d");
  expect(renaming("c", "a`b").term("log(c):d")).toBe("log(`a\\`b`):d");
});

test("a link drops the guesses that name a column which it leaves out", () => {
  const guess = (...of) => ({ response: "y", terms: [{ of, as: "", times: 1 }] });
  const guesses = [guess("x"), guess("x", "log(income)"), guess("household income")];
  const kept = guessingWithout({ guesses }, new Set(["income"])).guesses;
  expect(kept).toEqual([guesses[0], guesses[2]]);
});
