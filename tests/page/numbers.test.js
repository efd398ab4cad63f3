import fc from "fast-check";
import { expect, test } from "vitest";
import { tabSeparated } from "../../web/export/delimited";
import {
  formatInterval,
  formatNumber,
  formatPercent,
  formatPValue,
  formatShare,
} from "../../web/text/numbers";

const parsed = (text) =>
  Number(
    text
      .replace("×10", "e")
      .replace(/[−⁻]/g, "-")
      .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit))
      .replaceAll(",", ""),
  );

test.each([
  [0.0018, "0.0018"],
  [-5.34447, "−5.344"],
  [2.1e9, "2.1×10⁹"],
  [-3.2e-7, "−3.2×10⁻⁷"],
  [2015, "2015"],
  [123456.7, "123,457"],
  [null, "—"],
])("%s is shown as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test("every number is shown to four significant digits, so none but zero reads as zero", () => {
  const numbers = fc
    .double({ min: -1e300, max: 1e300, noNaN: true })
    .filter((x) => Math.abs(x) > 1e-300);
  const property = fc.property(
    numbers,
    (x) => Math.abs(parsed(formatNumber(x)) / x - 1) <= 5.001e-4,
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a p-value is never 0, and a share is 1 only if it is", () => {
  expect(formatPValue(1.294e-10)).toBe("1.3×10⁻¹⁰");
  expect(formatPValue(0)).toBe("< 1×10⁻³⁰⁰");
  expect(formatShare(0.9999987)).toBe("0.9999987");
  expect(formatShare(1)).toBe("1");
  expect(formatPercent(0.99996)).toBe("99.996%");
});

test("the ends of a narrow interval are told apart", () => {
  expect(formatInterval(1000.012, 1000.018)).toBe("1000.012 to 1000.018");
});

test("copied text cannot run as a spreadsheet formula, and numbers keep every digit", () => {
  expect(tabSeparated([["=1+1", "@a", 'b\t"c"', -0.1 - 0.2, null]])).toBe(
    `'=1+1\t'@a\t"b\t""c"""\t-0.30000000000000004\t`,
  );
});
