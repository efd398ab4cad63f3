// Tables as people type and paste them. Each case is [what it shows, text, columns, notices' kinds].
import { readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";

async function expectReading(text, columns, kinds = [], options = {}) {
  const table = await readTable(text, options);
  const read = table.columns.map(({ name }) => [
    name,
    Array.from(table.values(name), (value) => (Number.isNaN(value) ? null : value)),
  ]);
  expect({
    columns: Object.fromEntries(read),
    kinds: table.notices.map(({ kind }) => kind),
  }).toEqual({
    columns,
    kinds,
  });
}

function cases(list) {
  for (const [title, ...reading] of list) test(title, () => expectReading(...reading));
}

const xy = { x: [1, 2, 3], y: [2, 4, 5] };
const unnamed = { V1: xy.x, V2: xy.y };

describe("a textbook's", () => {
  cases([
    ["variable to a line", "x 1 2 3\ny 2 4 5", xy],
    ["lists after colons", "x: 1, 2, 3\ny: 2, 4, 5\n", xy],
    ["lists after bare names", "x 1, 2, 3\ny 2, 4, 5\n", xy],
    ["lists under their names", "x\n1, 2, 3\ny\n2, 4, 5\n", xy],
    ["sideways table with tabs", "x\t1\t2\t3\ny\t2\t4\t5", xy],
    ["sideways table with commas", "x,1,2,3\r\ny,2,4,5\r\n", xy],
    ["sideways table in Markdown", "| x | 1 | 2 | 3 |\n|---|---|---|---|\n| y | 2 | 4 | 5 |", xy],
    ["sideways table under a title", "Exercise\n\nx 1 2 3\ny 2 4 5", xy, ["skippedAround"]],
    ["R vectors", "x <- c(1, 2,\n  3)\ny <- c(2,4,5)", xy],
    ["Python lists", "x = [1, 2, 3]\ny = [2, 4, 5]", xy],
    ["bare lists", "1, 2, 3\n2, 4, 5", unnamed, ["rowsOrVariables", "noHeader"]],
    ["single list", "4, 8, 15, 16", { V1: [4, 8, 15, 16] }, ["noHeader"]],
    [
      "names of several words",
      "Hours studied (x) 1 2 3\nScore 2 4 5",
      { "Hours studied (x)": xy.x, Score: xy.y },
    ],
    [
      "years across",
      "Year 2019 2020 2021\nSales 1,200 1,350.5 990",
      { Year: [2019, 2020, 2021], Sales: [1200, 1350.5, 990] },
    ],
    ["lists of unequal length", "x: 1 2 3\ny: 2 4", { x: xy.x, y: [2, 4, null] }, ["unequalLists"]],
    ["list of labels", "y: 2 4 5\ng: a b a", { y: xy.y, g: ["a", "b", "a"] }],
    ["pairs", "(1, 2), (2, 4), and (3, 5).", xy],
    ["pairs under a title", "Exercise 4\n(1, 2), (2, 4), (3, 5)", xy, ["skippedAbove"]],
    [
      "sideways table that goes on below",
      "x 1 2 3 4\ny 2 4 5 6\nx 5 6\ny 7 8",
      { x: [1, 2, 3, 4, 5, 6], y: [2, 4, 5, 6, 7, 8] },
      ["rowsOrVariables"],
    ],
    [
      "two short lines that could be rows",
      "Ann,170,65,30\nBo,180,80,41",
      { Ann: [170, 65, 30], Bo: [180, 80, 41] },
      ["rowsOrVariables"],
    ],
    ["set of pairs", "Data: {(1,2),(2,4),\n(3,5)}", xy],
    ["pairs with names", "(a, b)\n(1,5; −2)\n(2; 4)", { a: [1.5, 2], b: [-2, 4] }],
    ["pairs in square brackets", "[[1, 2], [2, 4], [3, 5]]", unnamed, ["noHeader"]],
  ]);
});

describe("text parted by spaces, with", () => {
  cases([
    ["single spaces", "x y\n1 2\n2 4\n3 5", xy],
    ["hundreds that could be groups", "x y\n1 200\n2 400", { x: [1, 2], y: [200, 400] }],
    ["tabs for alignment", "x\t\ty\n1\t2\n2\t\t4\n3\t5", xy],
    ["a rule under the names", "x  y\n-  --\n1  2\n2  4\n3  5", xy],
    ["a commented header", "# x y\n1 2\n2 4\n3 5", xy],
    [
      "a title and a source",
      "Table 2. Growth in 2024\n\nx y\n1 2\n2 4\n3 5\n\nSource: a survey",
      xy,
      ["skippedAbove", "skippedBelow"],
    ],
    ["decimal commas", "x y\n1,5 2,25\n2,5 4", { x: [1.5, 2.5], y: [2.25, 4] }],
    [
      "names of two words",
      "Study hours  Exam score\n1   2\n2   4\n3   5",
      { "Study hours": xy.x, "Exam score": xy.y },
    ],
    [
      "units after names",
      "mass (kg) height (m)\n1 2\n2 4\n3 5",
      { "mass (kg)": xy.x, "height (m)": xy.y },
    ],
    [
      "labels of two words",
      "city y\nNew York 2\nBoston 4\nSalt Lake City 5",
      { city: ["New York", "Boston", "Salt Lake City"], y: xy.y },
    ],
    [
      "labels that all have two words",
      "city     y\nNew York 2\nSan Jose 4",
      { city: ["New York", "San Jose"], y: [2, 4] },
    ],
    ["labels with numbers", "day    y\nDay 1  2\nDay 2  4", { day: ["Day 1", "Day 2"], y: [2, 4] }],
    [
      "a blank cell",
      "  a    b    c\n  1    2    3\n  4         6\n  7    8    9",
      { a: [1, 4, 7], b: [2, null, 8], c: [3, 6, 9] },
    ],
    [
      "a cell lost among single spaces",
      "a b c\n1 20 3\n400 6\n7 8 90",
      { a: [1, 400, 7], b: [20, 6, 8], c: [3, null, 90] },
      ["tooFewFields"],
    ],
    [
      "times",
      "when y\n2024-03-09 14:30 2\n2024-03-10 09:00 4",
      { when: ["2024-03-09T14:30:00", "2024-03-10T09:00:00"], y: [2, 4] },
    ],
    [
      "R's escaped quotes",
      '"g" "y"\n"1" "a \\"b\\"" 2\n"2" "c d" 4',
      { row: ["1", "2"], g: ['a "b"', "c d"], y: [2, 4] },
    ],
  ]);
});

describe("a console's", () => {
  const numbered = { row: ["1", "2", "3"], ...xy };
  const cars = {
    row: ["Mazda RX4", "Datsun 710", "Valiant"],
    mpg: [21, 22.8, 18.1],
    cyl: [6, 4, 6],
  };
  const printed = "Mazda RX4  21.0   6\nDatsun 710 22.8   4\nValiant    18.1   6\n";
  cases([
    ["data frame", "> head(d)\n  x y\n1 1 2\n2 2 4\n3 3 5\n> ", numbered],
    ["data frame that lost its indent", "x y\n1 1 2\n2 2 4\n3 3 5", numbered],
    ["data frame through knitr", "```\n##   x y\n## 1 1 2\n## 2 2 4\n## 3 3 5\n```", numbered],
    ["data frame of one column", "    x\n1 100\n2 200", { row: ["1", "2"], x: [100, 200] }],
    ["sorted data frame", "   x y\n15 1 2\n3  2 4\n7  3 5", { row: ["15", "3", "7"], ...xy }],
    ["row names with spaces", `            mpg cyl\n${printed}`, cars],
    [
      "missing labels",
      "         g  y\n1 New York  2\n2     <NA> NA\n3 New York  5",
      { row: numbered.row, g: ["New York", null, "New York"], y: [2, null, 5] },
    ],
    ["print in two blocks", "  x\n1 1\n2 2\n3 3\n  y\n1 2\n2 4\n3 5\n", numbered],
    [
      "tibble",
      "# A tibble: 3 × 2\n      x     y\n  <dbl> <int>\n1     1     2\n2     2     4\n3     3     5",
      numbered,
    ],
    [
      "tibble cut short",
      "# A tibble: 9 × 2\n      x     y\n  <dbl> <int>\n1     1     2\n2     2     4\n3     3     5\n# ℹ 6 more rows",
      numbered,
      ["partialPrint"],
    ],
    [
      "tibble of labels and rounded numbers",
      "# A tibble: 2 × 2\n  city          y\n  <chr>     <dbl>\n1 New York 1012. \n2 Boston      4.5",
      { row: ["1", "2"], city: ["New York", "Boston"], y: [1012, 4.5] },
      ["roundedPrint"],
    ],
    [
      "data.table",
      "       x     y\n   <num> <num>\n1:     1     2\n2:     2     4\n3:     3     5",
      { row: ["1:", "2:", "3:"], ...xy },
    ],
    ["vector", "[1] 4 8 15\n[4] 16", { V1: [4, 8, 15, 16] }, ["noHeader"]],
    [
      "pandas frame",
      "   x    y\n0  1  2.0\n1  2  NaN",
      { row: ["0", "1"], x: [1, 2], y: [2, null] },
    ],
    ["colours", "\u001b[1mx\u001b[0m y\n1 2\n2 4\n3 5", xy],
    [
      "boxed table",
      "+---+---+\n| x | y |\n+---+---+\n| 1 | 2 |\n| 2 | 4 |\n| 3 | 5 |\n+---+---+",
      xy,
    ],
    ["Markdown without outer bars", "x | y\n--|--\n1 | 2\n2 | 4\n3 | 5", xy],
    ["Markdown with bold names", "| **x** | a\\|b |\n|-|-|\n| 1 | 2 |", { x: [1], "a|b": [2] }],
  ]);
});

describe("the separator is found with", () => {
  cases([
    ["one column", "x\n1\n2\n3", { x: xy.x }],
    ["one column under two words", "Body mass\n1\n2\n3", { "Body mass": xy.x }],
    ["one column of decimal commas", "x\n1,5\n2,25\n3,1", { x: [1.5, 2.25, 3.1] }],
    ["one column and no name", "1\n2\n3", { V1: xy.x }, ["noHeader"]],
    ["numbers in labels", "day,y\nDay 1,2\nDay 2,4", { day: ["Day 1", "Day 2"], y: [2, 4] }],
    ["commas in labels", "who;y\nLee, A;2\nKim, B;4", { who: ["Lee, A", "Kim, B"], y: [2, 4] }],
    ["bars in labels", "g,y\na|b,2\nc|d,4", { g: ["a|b", "c|d"], y: [2, 4] }],
    ["spaces after commas", 'x, "y"\n1, 2\n2, 4\n3, 5', xy],
    ["no numbers", "a,b\nup,left\ndown,left", { a: ["up", "down"], b: ["left", "left"] }],
    ["a code fence", "```csv\nx,y\n1,2\n2,4\n3,5\n```\n", xy],
    ["a colon given", "x:y\n1:2\n2:4\n3:5", xy, [], { separator: ":" }],
  ]);
});

describe("the table is found with", () => {
  const rows = "1,2\n2,4\n3,5\n";
  cases([
    ["export details", `Exported,2024-01-05\nRows,3\n\nx,y\n${rows}`, xy, ["skippedAbove"]],
    [
      "details over labels",
      "Rows,2\n\nname,y\nAnn,2\nBo,4",
      { name: ["Ann", "Bo"], y: [2, 4] },
      ["skippedAbove"],
    ],
    ["a title and no names", "My data\n1;2\n2;4\n3;5", unnamed, ["skippedAbove", "noHeader"]],
    [
      "a title or a name",
      `My data\n${rows}`,
      { "My data": [1.2, 2.4, 3.5] },
      ["commaSplitsOrDecimal"],
    ],
    [
      "a title, as answered",
      `My data\n${rows}`,
      unnamed,
      ["commaSplitsOrDecimal", "skippedAbove", "noHeader"],
      { separator: "," },
    ],
    ["a second table", `x,y\n${rows}\na,b\n7,8`, xy, ["secondTable"]],
    ["the second table chosen", `a,b\n7,8\n\nx,y\n${rows}`, xy, ["skippedAbove"], { header: 4 }],
    ["each line in quotes", '"x,y"\n"1,2"\n"2,4"\n"3,5"', xy],
    ["dashes for units", `x,y\n-,-\n${rows}`, xy, ["unitsRow"]],
    ["units in thousands", `x,y\n(m²),(£000)\n${rows}`, xy, ["unitsRow"]],
    ["a row of units", `x,y\ncm,kg\n${rows}`, xy, ["unitsRow"]],
    [
      "two rows of headings",
      "id,Scores,\n,x,y\n7,1,2\n8,2,4\n9,3,5",
      { id: [7, 8, 9], ...xy },
      ["skippedAbove"],
    ],
    ["a margin of empty cells", ",,\n,x,y\n,1,2\n,2,4\n,3,5", xy],
    [
      "years for names",
      "land,2019,2020\nPeru,1.5,2\nChad,3,4",
      { land: ["Peru", "Chad"], 2019: [1.5, 3], 2020: [2, 4] },
    ],
    ["a header that repeats", "x,y\n1,2\nx,y\n2,4\n3,5", xy, ["skippedWithin"]],
    ["a comment among the rows", "x,y\n1,2\n# second day\n2,4\n3,5", xy, ["skippedWithin"]],
    [
      "a padded note under labels",
      "g,y\na,2\nb,4\nSource: a survey,",
      { g: ["a", "b"], y: [2, 4] },
      ["skippedBelow"],
    ],
    ["a last row with only a label", "g,y\na,2\nb,", { g: ["a", "b"], y: [2, null] }],
    [
      "a word in the first row",
      "g,y\na,absent\nb,4\nc,5",
      { g: ["a", "b", "c"], y: [null, 4, 5] },
      ["notANumber"],
    ],
    ["a line break in a name", '"Body\nmass",y\n1,2', { "Body mass": [1], y: [2] }],
    [
      "ditto marks",
      'x,g,y\n1,a,2\n2,",4\n3,",5',
      { x: [1, 2], g: ["a", ",4\n3,"], y: [2, 5] },
      ["quoteOverRows"],
    ],
    [
      "a header given",
      `a,b\nx,y\n${rows}`,
      { a: [null, 1, 2, 3], b: [null, 2, 4, 5] },
      ["notANumber", "notANumber"],
      { header: 1 },
    ],
    ["no header given", rows, unnamed, [], { header: "none" }],
    [
      "rows and columns swapped",
      "g,a,b\nx,1,2\ny,2,4",
      { g: ["a", "b"], x: [1, 2], y: [2, 4] },
      [],
      { transpose: true },
    ],
  ]);
});

describe("a summary", () => {
  const gy = { g: ["a", "b", "c"], y: [2, 4, 6] };
  const rows = "g,y\na,2\nb,4\nc,6\n";
  cases([
    ["of means is left out", `${rows}Mean,4`, gy, ["totalRow"]],
    ["of several rows is left out", `${rows}\nMin,2\nMax,6\nSD,2`, gy, ["totalRow"]],
    ["in a column of numbers is left out", "x,y\n1,2\n2,4\n3,5\nTotal,11", xy, ["totalRow"]],
    ["with a count is left out", "x,y\n1,2\n2,4\n3,5\nMean,3.67\nn,3", xy, ["totalRow"]],
    [
      "of each group is left out",
      "g,y\na,2\na,4\na total,6\nb,1\nb,2\nb total,3",
      { g: ["a", "a", "b", "b"], y: [2, 4, 1, 2] },
      ["totalRow"],
    ],
    [
      "without a label is left out",
      "x,y\n1,2\n2,4\n3,5\n5,1\n11,12",
      { x: [1, 2, 3, 5], y: [2, 4, 5, 1] },
      ["totalRow"],
    ],
    [
      "word that is a rating is kept",
      "g,y\nAverage,2\nGood,4\nAverage,3",
      { g: ["Average", "Good", "Average"], y: [2, 4, 3] },
    ],
    ["word that is a name is kept", `${rows}Max,4`, { g: [...gy.g, "Max"], y: [...gy.y, 4] }],
  ]);
});

describe("cells with", () => {
  const column = (...cells) => `k\tv\n${cells.map((cell) => `r\t${cell}`).join("\n")}`;
  const reads = (title, cells, v, kinds) => [
    title,
    column(...cells),
    { k: v.map(() => "r"), v },
    kinds,
  ];
  cases([
    reads("three decimals", ["1.234", "2.345"], [1.234, 2.345]),
    reads("points that may group", ["1.234", "845"], [1234, 845], ["thousandsOrDecimal"]),
    reads("accountants' signs", ["($1,200.50)", "$3", "4-", "+5"], [-1200.5, 3, -4, 5]),
    reads("euros", ["1 234,50 €", "-3,5 €"], [1234.5, -3.5]),
    reads("Swiss and Indian groups", ["1'234.5", "12,34,567"], [1234.5, 1234567]),
    reads("exponents", ["1E3", "2.5e−2", ".5", "１２"], [1000, 0.025, 0.5, 12]),
    reads("a unit", ["5 kg", "6kg", "7"], [5, 6, 7], ["unitDropped"]),
    reads("two currencies", ["$5", "$6", "€7"], [5, 6, null], ["notANumber"]),
    reads(
      "one decimal comma among points",
      ["1.5", "2.5", "3,5"],
      [1.5, 2.5, null],
      ["notANumber"],
    ),
    reads(
      "errors and infinity",
      ["1", "#DIV/0!", "Inf", "-"],
      [1, null, null, null],
      Array(3).fill("notANumber"),
    ),
    reads("a code for missing", ["1", "-999", "3"], [1, -999, 3], ["missingCode"]),
    reads(
      "counts and an open class",
      ["1", "2", "3+", "3+"],
      ["1", "2", "3+", "3+"],
      ["numbersAndText"],
    ),
    reads(
      "None and NA among labels",
      ["None", "Mild", "NA", "Mild"],
      ["None", "Mild", null, "Mild"],
    ),
    reads("NA among regions", ["EU", "NA", "EU"], ["EU", "NA", "EU"], ["naLabel"]),
    reads("truth values", ["True", "false", "TRUE"], ["TRUE", "FALSE", "TRUE"]),
    reads(
      "Cyrillic capitals",
      ["Да", "да", "да", "нет"],
      ["да", "да", "да", "нет"],
      ["labelsDifferByCase"],
    ),
    reads("decomposed accents", ["é", "e\u0301"], ["é", "é"]),
    reads(
      "markup",
      ["<b>x</b>", "$a_1$", "__proto__", "=1+1"],
      ["<b>x</b>", "$a_1$", "__proto__", "=1+1"],
    ),
    reads(
      "months by name",
      ["9 Mar 2024", "March 10th, 2024", "11-Mar-24", "Tue, 12. März 2024"],
      ["2024-03-09", "2024-03-10", "2024-03-11", "2024-03-12"],
    ),
    reads(
      "times and zones",
      ["2024-03-09T23:30:00-05:00", "3/13/2024 1:05 PM"],
      ["2024-03-09T23:30:00", "2024-03-13T13:05:00"],
    ),
    reads("months", ["2024-01", "2024-02"], ["2024-01-01", "2024-02-01"]),
    reads("seasons", ["2010-11", "2011-12", "2012-13"], ["2010-11", "2011-12", "2012-13"]),
    reads(
      "a day that never was",
      ["2023-02-27", "2023-02-28", "2023-02-29"],
      ["2023-02-27", "2023-02-28", null],
      ["notADate"],
    ),
    [
      "a spreadsheet's serial dates",
      "date,y\n45296,1\n45325,2",
      { date: ["2024-01-05", "2024-02-03"], y: [1, 2] },
      ["datesAsNumbers"],
    ],
    [
      "an order shown by another column",
      "a,b\n1/2/2024,1/20/2024",
      { a: ["2024-01-02"], b: ["2024-01-20"] },
    ],
    ["a mark shown by another column", "a\tb\n1,234\t2,5", { a: [1.234], b: [2.5] }],
  ]);
});

describe("JSON with", () => {
  cases([
    ["columns", JSON.stringify(xy), xy],
    [
      "a code fence and Python's NaN",
      '```json\n[{"x": NaN, "g": "a: NaN"}]\n```',
      { x: [null], g: ["a: NaN"] },
    ],
    ["a record to a line", '{"x":1,"y":2}\n{"y":4,"x":2}\n{"x":3,"y":5}\n', xy],
    [
      "records inside an object",
      '{"n":2,"data":[{"x":1.234},{"x":845,"y":true}]}',
      { x: [1.234, 845], y: [null, "TRUE"] },
    ],
    ["pandas' columns", '{"x":{"0":1,"1":2,"2":3},"y":{"0":2,"1":4,"2":5}}', xy],
    ["line breaks and quotes", '[{"g":"a\\n\\"b\\"","y":"2"}]', { g: ['a\n"b"'], y: [2] }],
  ]);
});
