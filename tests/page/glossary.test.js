import { expect, test } from "vitest";
import { entriesIn, entryFor, glossary } from "../../web/text/glossary/glossary";

test("each name leads to its own entry, which is a few short sentences", () => {
  for (const entry of glossary) {
    for (const name of entry.names) expect(entryFor(name)?.title, name).toBe(entry.title);
    expect(entry.meaning).toMatch(/^\p{Lu}.{20,200}\.$/u);
  }
});

test("a heading is known with its level or degrees of freedom, and a symbol by its case", () => {
  const titles = ["99.5% CI", "F(2, 29)", "R² (uncentred)", "r", "R"].map(
    (text) => entryFor(text)?.title,
  );
  expect(titles).toEqual([
    "Confidence interval",
    "F statistic",
    "Uncentred R²",
    "Correlation",
    undefined,
  ]);
});

test("a text mentions whole terms, and the longest where they overlap", () => {
  const found = entriesIn("The residual standard error of the slopes, in a meaningful sense.");
  expect(found.map(({ title }) => title)).toEqual(["Residual standard error", "Slope"]);
});
