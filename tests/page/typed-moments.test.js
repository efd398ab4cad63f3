import { expect, test } from "vitest";
import { momentsDocument, statisticsIn } from "../../web/document/typed-moments";
import { symmetricIn } from "../../web/document/typed-numbers";

const read = (changes) => statisticsIn({ ...momentsDocument().moments, ...changes });
const correlation = [
  [1, 0.4, -0.5],
  [0.4, 1, 0.25],
  [-0.5, 0.25, 1],
];

test.each([
  "1 .4 −.5\n.4 1 1/4\n−.5 1/4 1",
  "[[1, 0.4, -0.5], [0.4, 1, 0.25], [-0.5, 0.25, 1]]",
  "[1 0.4 -0.5; 0.4 1 0.25; -0.5 0.25 1]",
  "1, 0.4, -0.5, 0.4, 1, 0.25, -0.5, 0.25, 1",
  "\ty\tx1\tx2\ny\t1.00\nx1\t.40**\t1.00\nx2\t–.50*\t.25\t1.00",
  "1 0.4 -0.5\n1 0.25\n1",
  "1\t0,4\t-0,5\r\n0,4\t1\t0,25\r\n-0,5\t0,25\t1\r\n",
  "1\n0,4;1\n-0,5;0,25;1",
  "[1,0.4,-0.5;\n0.4,1,0.25;\n-0.5,0.25,1]",
  "0.4\n-0.5 0.25",
  "0.4 -0.5\n0.25",
  "     [,1] [,2] [,3]\n[1,] 1.0 0.40 -0.50\n[2,] 0.4 1.00 0.25\n[3,] -0.5 0.25 1.00",
  "1 & 0.4 & -0.5 \\\\ 0.4 & 1 & 0.25 \\\\ -0.5 & 0.25 & 1",
])("reads the matrix %j", (text) => {
  expect(read({ form: "correlation", correlation: text }).correlation).toEqual(correlation);
});

test("a matrix of no given size has as many columns as rows", () => {
  expect(symmetricIn("1\n0.4 1\n-0.5 0.25 1")).toEqual(correlation);
  expect(symmetricIn("1 0.4\n0.4 1\n-0.5 0.25")).toBeUndefined();
});

test("names may have spaces if commas part them, and those that are absent are made up", () => {
  expect(read({ form: "covariance", names: "Body mass, age" }).names).toEqual([
    "Body mass",
    "age",
    "x3",
  ]);
});

test.each([
  [{ r: "0,6" }, /1 number for r.*decimals with a point/],
  [{ meanX: "" }, /mean of x/],
  [{ n: "2.5" }, /whole number/],
  [{ form: "covariance", means: "1 two 3" }, /“two” in the means/],
  [{ form: "covariance", covariance: "1 2\n2 9" }, /3 rows of 3/],
  [{ form: "covariance", covariance: "2\n1 1" }, /3 rows of 3/],
  [{ form: "covariance", covariance: "1,200\n3\t4\n5\t6\t7" }, /3 rows of 3/],
  [{ form: "correlation", sds: "1 2" }, /3 numbers for the standard deviations/],
])("%j is refused", (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});
