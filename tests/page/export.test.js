import { expect, test } from "vitest";
import { namesIn, quoted } from "../../web/export/code/language";
import { coefficientResults } from "../../web/export/coefficients";
import { commaSeparated } from "../../web/export/delimited";
import { headerWithFit, rowsWithFit } from "../../web/export/fitted-rows";
import { cellsOf } from "../../web/export/results";
import { htmlTable, latexTable, markdownTable } from "../../web/export/tables";

test("names stay text in Markdown", () => {
  const table = [
    ["Term", "p"],
    ["<b>a|b</b> $x_1$\n*", "−1"],
  ];
  expect(markdownTable(table)).toBe(
    "| Term | p |\n| :-- | --: |\n| \\<b\\>a\\|b\\</b\\> \\$x\\_1\\$ \\* | −1 |",
  );
});

test("names stay text in LaTeX, and powers of ten are typeset", () => {
  const [, , header, , row] = latexTable([
    ["Term", "95% CI"],
    ["[\\input{a}] & x^2_1", "−1.3×10⁻¹⁰"],
  ]).split("\n");
  expect(header).toBe("  Term & 95\\% CI \\\\");
  expect(row).toBe(
    "  {[}\\textbackslash{}input\\{a\\}{]} \\& x\\textasciicircum{}2\\_1 & $-$1.3$\\times$10$^{-10}$ \\\\",
  );
});

test("fitted values line up with their rows, under names that the data does not have", () => {
  const [fitted, fit] = [Int32Array.of(1, 4), [["fitted", [5.5, 7.5]]]];
  const parts = [
    [headerWithFit(["fitted", "note"], fit)],
    rowsWithFit([1], [[5], ["a,b"]], fitted, fit),
    rowsWithFit(
      [2, 4],
      [
        [Number.NaN, 8],
        ["", "=1+1"],
      ],
      fitted,
      fit,
    ),
  ];
  expect(commaSeparated(parts.flat())).toBe(
    'row,fitted,note,.fitted\n1,5,"a,b",5.5\n2,,,\n4,8,\'=1+1,7.5',
  );
});

test("Greek letters and signs need no package in LaTeX", () => {
  expect(latexTable([["χ² ≥ β₁", "x̄"]])).toContain(
    "$\\chi$$^{2}$ $\\ge$ $\\beta$$_{1}$ & $\\bar x$",
  );
});

test("a copy for Word has no markup or formula of the user's", () => {
  expect(htmlTable([["<img src=x>"], ["=1+1"]]).replace(/ \w+="[^"]*"/g, "")).toBe(
    "<table><thead><tr><th>&#60;img src=x&#62;</th></tr></thead><tbody><tr><td>'=1+1</td></tr></tbody></table>",
  );
});

test("a coefficient table has the method's own tests, and an interval is two numbers", () => {
  const row = { term: "x", estimate: 1 / 3, stdError: 2, statistic: 3, pValue: 0.5 };
  const coefficients = [{ ...row, confLow: -1, confHigh: 4, response: "b" }];
  expect(cellsOf(coefficientResults(coefficients, { level: 0.9, dfTests: null }))).toEqual([
    ["Response", "Term", "Estimate", "SE", "z", "p", "90% CI low", "90% CI high"],
    ["b", "x", 1 / 3, 2, 3, 0.5, -1, 4],
  ]);
});

test("columns keep different names in a script, and text stays in its quotes", () => {
  const names = (language) => [...namesIn(language, ["m²", "m³", "m_", "if", "2 x"]).values()];
  expect(names("r")).toEqual(["m__", "m___", "m_", "if", "2 x"]);
  expect(names("python")).toEqual(["m2", "m3", "m_", "if_", "x2_x"]);
  expect(quoted('a"\n\u202e')).toBe('"a\\"\\n\\u202e"');
});
