// A script as it is being written, and all that a writer needs to know about the model.
import type { ExplorerDocument } from "../../document/document";
import type { Fitting, Method } from "../../document/fitting";
import { columnsIn, formulaOf } from "../../document/model-edits";
import type { Ask } from "../../engine/client";
import { blobOf } from "../../engine/pause";
import { type Column, dataFrame, isLogical } from "./data-frame";
import { comment, type Language, namesIn, quoted, symbolInR } from "./language";
import type { Naming } from "./python-expression";
import { type PythonFormula, pythonFormulaOf } from "./python-model";

export interface Writer {
  r(script: Script): void | Promise<void>;
  python(script: Script): void | Promise<void>;
}

/** The rows of `new_rows`: how many there are, and how their intervals are widened. */
export interface Predicted {
  count: number;
  adjust: ExplorerDocument["predicting"]["adjust"];
}

/** Leaves `predictions`, a table with a row for each of `new_rows`. */
export type PredictionWriter = Record<
  Language,
  (script: Script, predicted: Predicted) => void | Promise<void>
>;

export interface MethodWriter extends Writer {
  applies(script: Script): boolean;
  /** Without this, a linear fit predicts from `estimates`, and from `covariance` if it leaves one. */
  predictions?: PredictionWriter;
}

/** The rows of `data`. Its columns are known only when every writer has named those it needs. */
interface Frame {
  rows: Int32Array;
  used: Set<string>;
}

export class Script {
  readonly language: Language;
  readonly askAbout: (document: ExplorerDocument) => Ask;
  readonly #methods: readonly MethodWriter[];
  readonly #needs = new Set<string>();
  readonly #parts: (string | Frame)[] = [];
  #frame: Frame = { rows: new Int32Array(), used: new Set() };
  #columns: readonly Column[] = [];
  #names = new Map<string, string>();
  /** Whether dates are dates in R, and not days. */
  keepsDates = false;
  writer: MethodWriter | undefined;
  /** The user's own document. */
  readonly original: ExplorerDocument;
  /** That of the model which was fitted last. */
  document: ExplorerDocument;
  /** Whether the fit could be written, so that `model` exists. */
  hasModel = false;

  constructor(
    language: Language,
    document: ExplorerDocument,
    askOf: (document: ExplorerDocument) => Ask,
    methods: readonly MethodWriter[],
  ) {
    this.language = language;
    this.original = document;
    this.document = document;
    this.askAbout = askOf;
    this.#methods = methods;
    if (language === "python") this.needs("import numpy as np", "import pandas as pd");
  }

  get ask(): Ask {
    return this.askAbout(this.document);
  }

  get fitting(): Fitting & { method: Method } {
    return { method: "ols", ...this.document.fitting };
  }

  /** Lines for the top, each written once: `library(MASS)`, or an import. */
  needs(...lines: string[]): void {
    for (const line of lines) this.#needs.add(line);
  }

  /** Lines of code. What is false is left out. */
  add(...lines: (string | false | undefined)[]): void {
    const code = lines.filter((line) => typeof line === "string");
    // NumPy has every function of a formula but pnorm().
    if (this.language === "python" && code.some((line) => line.includes("ndtr("))) {
      this.needs("from scipy.special import ndtr");
    }
    this.#parts.push(...code);
  }

  /** Whether the code so far gives this variable a value. */
  leaves(variable: string): boolean {
    const assigns = new RegExp(`^${variable} (<-|=) `, "m");
    return this.#parts.some((part) => typeof part === "string" && assigns.test(part));
  }

  /** A comment, in which any text is safe. */
  say(text: string): void {
    this.add(comment(text));
  }

  /** Says, in the script and when it runs, that the language has nothing for `what`. */
  lacks(what: string): void {
    const [own, other] = this.language === "r" ? ["R", "Python"] : ["Python (statsmodels)", "R"];
    this.add(`print(${quoted(`${own} has no equivalent of ${what}. See the ${other} script.`)})`);
  }

  /** For a method's writer: the same, and there is then no `model`. */
  cannotFit(what: string): void {
    this.lacks(what);
    this.hasModel = false;
  }

  /** A column's name in `data`, which then holds it. */
  name(column: string): string {
    this.#frame.used.add(column);
    return this.#names.get(column) ?? column;
  }

  /** A column as a formula or an argument such as `weights =` names it. */
  symbol(column: string): string {
    return this.language === "r" ? symbolInR(this.name(column)) : this.name(column);
  }

  /** A column's values. */
  values(column: string, frame = "data"): string {
    const name = quoted(this.name(column));
    return this.language === "r" ? `${frame}[[${name}]]` : `${frame}[${name}]`;
  }

  /** In full, so that it needs no other columns and has nothing that R would not read. */
  async rFormula(typed = this.document.formula): Promise<string> {
    const outline = await this.ask.table.outline(typed);
    return this.#inR(formulaOf(outline), columnsIn(outline));
  }

  /** As it was typed, for a formula that is arithmetic or has terms of a method's own. */
  async rFormulaAsTyped(typed = this.document.formula): Promise<string> {
    const nodes = (await this.ask.table.syntax(typed)).flat();
    const names = nodes.filter(({ kind, text }) => kind === "name" && this.#names.has(text));
    return this.#inR(
      typed,
      names.map(({ text }) => text),
    );
  }

  async #inR(formula: string, columns: readonly string[]): Promise<string> {
    if (/\b[nb]s\(/.test(formula)) this.needs("library(splines)");
    this.keepsDates ||= /"\d{4}-\d\d-\d\d/.test(formula);
    let text = formula;
    for (const column of new Set(columns)) {
      const name = this.name(column);
      if (name !== column) text = await this.ask.table.renamedIn({ text, column, name });
    }
    return text;
  }

  /** For `inPython`: a column as a formula names it, or as a column of a data frame. */
  naming(frame?: string): Naming {
    return (name) => {
      const column = this.#columns.find((other) => other.name === name) as Column;
      const code = frame ? `${frame}['${this.name(name)}']` : this.name(name);
      if (column.kind === "number" || column.kind === "date") return { code, type: column.kind };
      return { code, type: isLogical(column) ? "logical" : "text", levels: column.levels };
    };
  }

  /** The model's formula, or another on the same rows. */
  pythonFormula(formula = this.document.formula): Promise<PythonFormula> {
    return pythonFormulaOf(this, formula);
  }

  /** Writes the fit of the document with these changes, as `model`, and `data` if its rows are new. */
  async fit(changes: Partial<ExplorerDocument> = {}): Promise<void> {
    const before = this.#parts.length > 0 ? this.document.contrasts : "treatment";
    this.document = { ...this.document, ...changes };
    const { contrasts } = this.document;
    if (this.#names.size === 0) {
      this.#columns = (await this.ask.table.snapshot()).columns;
      this.#names = namesIn(
        this.language,
        this.#columns.map(({ name }) => name),
      );
    }
    const { row: rows } = await this.ask.model.rows({ columns: [] });
    const held = this.#frame.rows;
    if (rows.length !== held.length || rows.some((row, i) => row !== held[i])) {
      this.#frame = { rows, used: new Set() };
      this.say("The rows that were fitted, under their numbers in the table.");
      this.#parts.push(this.#frame, "");
    }
    if (this.language === "r" && contrasts !== before) {
      this.add(`options(contrasts = c("contr.${contrasts}", "contr.poly"))`);
    }
    this.hasModel = true;
    this.writer = this.#methods.find((each) => each.applies(this));
    if (this.writer) await this.writer[this.language](this);
    else {
      this.say("No code is written for this method with these options.");
      this.hasModel = false;
    }
  }

  async file(): Promise<Blob> {
    // Definitions go after the imports.
    const needs = [...this.#needs].sort((a, b) => +a.includes("\n") - +b.includes("\n"));
    const pieces: BlobPart[] = [];
    for (const part of [...needs, ...(needs.length > 0 ? [""] : []), ...this.#parts]) {
      if (typeof part === "string") pieces.push(part, "\n");
      else {
        pieces.push(await blobOf((await this.#linesOf(part)).flatMap((line) => [line, "\n"])));
      }
    }
    return new Blob(pieces);
  }

  #linesOf({ rows, used }: Frame): Promise<string[]> {
    const columns = this.#columns
      .filter(({ name }) => used.has(name))
      .map((column) => [column, this.#names.get(column.name) ?? ""] as const);
    return dataFrame(this.language, "data", { rows, columns, keepsDates: this.keepsDates });
  }
}
