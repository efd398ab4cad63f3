// Files that are not read, known by their first bytes or their name.
import { Refusal } from "./refusal.js";

interface Format {
  /** Matches the first bytes, in hexadecimal. */
  bytes?: RegExp;
  /** Matches the first bytes, as text. */
  start?: RegExp;
  ending?: RegExp;
  what: string;
  remedy: string;
}

const picture =
  /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|0000.{4}66747970)/;

const formats: Format[] = [
  {
    start: /^\$FL[23]@/,
    ending: /\.(z?sav|por)$/i,
    what: "an SPSS file",
    remedy: "In SPSS, choose File > Export > CSV Data, and open the CSV file.",
  },
  {
    start: /^<stata_dta>/,
    bytes: /^(6[89a-f]|7[0-3])0[12]01/,
    what: "a Stata file",
    remedy: "In Stata, run “export delimited using data.csv”, and open the CSV file.",
  },
  {
    start: /^HEADER RECORD\*{7}/,
    ending: /\.(sas7bdat|xpt)$/i,
    what: "a SAS file",
    remedy: "In SAS, run PROC EXPORT with DBMS=CSV, and open the CSV file.",
  },
  {
    ending: /\.(rds|rda|rdata)$/i,
    what: "an R data file",
    remedy: "In R, save the data with write.csv(), and open the CSV file.",
  },
  {
    ending: /\.(jmp|mtw|mwx|mpx|jasp|omv|mat|parquet|feather|sqlite)$/i,
    start: /^(PAR1\W|SQLite format 3|MATLAB \d\.\d MAT)/,
    what: "another program’s own file",
    remedy: "Export the table from that program as CSV.",
  },
  {
    bytes: /^d0cf11e0/,
    what: "an old or password-protected Excel or Office file",
    remedy: "Save it as .xlsx without a password, or as CSV.",
  },
  {
    start: /opendocument\.spreadsheet/,
    ending: /\.(ods|numbers|xlsb)$/i,
    what: "an OpenDocument, Numbers or binary Excel spreadsheet",
    remedy: "Save it as .xlsx or CSV.",
  },
  {
    start: /^(%PDF-|\{\\rtf)/,
    ending: /\.(docx|odt|pptx)$/i,
    what: "a PDF or word-processor document",
    remedy: "Copy the table in it and paste it here, or save it as CSV.",
  },
  {
    start: /^\s*<(!doctype|html|\?xml|table)\b/i,
    what: "a web page or XML",
    remedy: "Open it, copy the table in it and paste it here, or download the raw CSV file.",
  },
  {
    bytes: /^(1f8b|425a683.3141|fd377a58|377abcaf|526172211a)/,
    what: "a compressed file",
    remedy: "Unpack it, and open the CSV file inside.",
  },
];

const hexOf = (bytes: Uint8Array) =>
  Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const isZip = (bytes: Uint8Array): boolean => hexOf(bytes).startsWith("504b0304");

export function refuseFormat(what: string, remedy: string): never {
  throw new Refusal("unsupportedFormat", `This is ${what}, which cannot be read here. ${remedy}`);
}

export function checkFormat(bytes: Uint8Array, name = ""): void {
  const hex = hexOf(bytes);
  if (picture.test(hex)) {
    throw new Refusal(
      "pictureNotTable",
      "This file is a picture, not a table. Type or paste the numbers, or open a CSV file.",
    );
  }
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const format = formats.find(
    (known) => known.bytes?.test(hex) || known.start?.test(start) || known.ending?.test(name),
  );
  if (format) refuseFormat(format.what, format.remedy);
}
