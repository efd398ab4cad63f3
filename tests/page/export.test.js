import { expect, test } from "vitest";
import { commaSeparated } from "../../web/export/delimited";
import { rowsWithFit } from "../../web/export/fitted-rows";
import { latexTable, markdownTable } from "../../web/export/tables";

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
  const data = [
    ["fitted", [5, Number.NaN, 7, 8]],
    ["note", ["a,b", null, "gone", "=1+1"]],
  ];
  const parts = [...rowsWithFit([1, 2, 4], data, Int32Array.of(1, 4), [["fitted", [5.5, 7.5]]])];
  expect(commaSeparated(parts.flat())).toBe(
    'row,fitted,note,.fitted\n1,5,"a,b",5.5\n2,,,\n4,8,\'=1+1,7.5',
  );
});
