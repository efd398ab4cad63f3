/** How a file's bytes become text. */
export interface FileOptions {
  /** The file's name. Its ending tells formats apart that their first bytes do not. */
  name?: string;
  /** A label of the Encoding Standard, such as "shift_jis". */
  encoding?: string;
  /** A workbook's sheet, by its name or by its place from 1. */
  sheet?: string | number;
}

/** Plain JSON. Whatever is left out is found from the file. */
export interface ReadOptions extends FileOptions {
  /** Forces the kinds of columns, by name. */
  kinds?: Record<string, "number" | "category" | "date" | "label">;
  /** The line with the names of the columns, from 1. */
  header?: number | "none";
  /** One character. " " is any run of spaces and tabs, and "" makes one column. */
  separator?: string;
  decimal?: "." | ",";
  /** Whether each line is a variable. */
  transpose?: boolean;
  /** For columns of dates that do not show their own order. */
  dateOrder?: "dayFirst" | "monthFirst";
  /** Whether labels that differ only by letter case are one. */
  mergeLabelCase?: boolean;
  /** Whether NA among labels is one of them. */
  keepNaLabel?: boolean;
  /** Whether rows that sum up others are read as data. */
  keepTotalRows?: boolean;
  /** Whether rows with too many cells are read, without their last cells. */
  keepLongRows?: boolean;
  /** Whether a lone -999 or the like is read as a number. */
  keepMissingCodes?: boolean;
}

/** One answer to a question. Reading again with `{ ...options, ...choice.options }` selects it. */
export interface Choice {
  label: string;
  /** Whether the table was read with this answer. */
  chosen: boolean;
  options: ReadOptions;
}

/** What was done to read a file or, with `choices`, what is in doubt. */
export interface Notice {
  /** A tag for programs, such as "skippedAbove". */
  kind: string;
  /** For a student. It names the lines, column and text below. */
  message: string;
  /** The first 20 at most, from 1: lines of text, rows of a sheet or records of JSON. */
  lines?: number[];
  column?: string;
  /** The column's place in the file, from 1. */
  position?: number;
  text?: string;
  choices?: Choice[];
}

/** A file as text, with what was settled in making it so. */
export interface FileText {
  text: string;
  notices: Notice[];
  /** Null for a workbook. */
  encoding: string | null;
  sheet: string | null;
  sheets: string[];
}
