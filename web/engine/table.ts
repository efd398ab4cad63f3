import type { TableHandle } from "#core";
import { type Core, type Input, type Result, unwrap } from "./core.js";
import type { Notice, ReadSettings } from "./reading.js";
import { Resource } from "./resource.js";

export type ColumnHeading = Result<"shapeOf">["columns"][number];
export type ColumnKind = ColumnHeading["kind"];
export type Edit = Input<"edited", 1>[number];
export type Arrangement = Input<"arranged", 1>;
export type Distribution = Result<"distributions">[number];
export type Outline = Omit<Result<"outline">, "curve"> & Partial<Pick<Result<"outline">, "curve">>;
export type StartQuery = Pick<Input<"startingCurve", 2>, "start" | "weights"> & { formula: string };

/** Typed columns of one length. A table never changes. */
export class Table extends Resource<TableHandle> {
  readonly rowCount: number;
  /** The rows that fits and summaries use: all, unless `arranged` set some aside. */
  readonly usedCount: number;
  readonly columns: readonly ColumnHeading[];
  /** What was done to read it, and what is in doubt. */
  readonly notices: readonly Notice[];
  /** How it was read; null if it did not come from a file or text. */
  readonly settings: ReadSettings | null;

  /** @internal */
  constructor(
    core: Core,
    handle: TableHandle,
    reading?: { notices: Notice[]; settings: ReadSettings },
  ) {
    super(core, handle);
    this.notices = reading?.notices ?? [];
    this.settings = reading?.settings ?? null;
    const shape = unwrap(core.shapeOf(handle));
    this.rowCount = shape.rowCount;
    this.usedCount = shape.usedCount;
    this.columns = shape.columns;
  }

  /** One value per row. A missing number is NaN and missing text is null; dates are ISO text. */
  values(column: string): Float64Array | (string | null)[] {
    const { numbers, codes, levels } = unwrap(this.core.plainColumn(this.handle, column));
    return numbers ?? Array.from(codes, (code) => levels[code] ?? null);
  }

  /** A few cells, by row numbers from 1. */
  cells(query: Input<"cells", 1>): Result<"cells"> {
    return unwrap(this.core.cells(this.handle, query));
  }

  /** Numeric columns on the rows in use, thinned evenly to `most` rows. */
  points(query: Input<"points", 1>): Result<"points"> {
    return unwrap(this.core.points(this.handle, query));
  }

  /** Every cell, with each column's kind and levels. */
  get snapshot(): Result<"snapshot"> {
    return unwrap(this.core.snapshot(this.handle));
  }

  /** A new table with changed cells, rows or columns. */
  edited(edits: readonly Edit[]): Table {
    return new Table(this.core, unwrap(this.core.edited(this.handle, edits)));
  }

  /** A new table with computed columns, reference levels, or rows set aside. */
  arranged(arrangement: Arrangement): Table {
    return new Table(this.core, unwrap(this.core.arranged(this.handle, arrangement)));
  }

  /** The contingency table of these columns: a row for each cell, with its count in `Freq`. */
  counted(query: Input<"counts", 1>): Table {
    return new Table(this.core, unwrap(this.core.counts(this.handle, query)));
  }

  /** The same, as a `snapshot`. */
  counts(query: Input<"counts", 1>): Result<"snapshot"> {
    const table = this.counted(query);
    const { snapshot } = table;
    table.dispose();
    return snapshot;
  }

  /** Each column's histogram or level counts, and how many of its values are missing. */
  get distributions(): Distribution[] {
    return unwrap(this.core.distributions(this.handle));
  }

  /** The same for one column, with up to `mostLevels` of a category's levels. */
  distribution(query: Input<"distribution", 1>): Distribution {
    return unwrap(this.core.distribution(this.handle, query));
  }

  /** A numeric column's mean, standard deviation and five-number summary. */
  summarize(query: Input<"summarize", 1>): Result<"summarize"> {
    return unwrap(this.core.summarize(this.handle, query));
  }

  /** Means, variances, covariances and correlations, over the rows complete in `columns`. */
  describe(query: Input<"describe", 1>): Result<"describe"> {
    return unwrap(this.core.describe(this.handle, query));
  }

  /** @internal For a lesson: the mean covariance of small samples, divided by n and by n − 1. */
  divisors(query: Input<"divisors", 1>): Result<"divisors"> {
    return unwrap(this.core.divisors(this.handle, query));
  }

  /** The t test of a column's mean. */
  meanTest(query: Input<"meanTest", 1>): Result<"meanTest"> {
    return unwrap(this.core.meanTest(this.handle, query));
  }

  /** The test of a correlation, which is partial if columns are `given`. */
  correlation(query: Input<"correlation", 1>): Result<"correlation"> {
    return unwrap(this.core.correlation(this.handle, query));
  }

  /** A formula's response and terms, with its operators worked out. It needs no fit. */
  outline(formula: string): Outline {
    return unwrap(this.core.outline(this.handle, formula));
  }

  /** The syntax trees of a formula's two sides, each with a node before its operands. */
  syntax(formula: string): Result<"syntax"> {
    return unwrap(this.core.syntax(formula));
  }

  /** A nonlinear formula at its starting values, whether or not a fit would converge from there. */
  startingCurve({ formula, ...options }: StartQuery): Result<"startingCurve"> {
    return unwrap(this.core.startingCurve(this.handle, formula, options));
  }

  /** The method that suits a formula's variables, with the textbook's name for such a model. */
  proposal(formula: string): Result<"proposal"> {
    return unwrap(this.core.proposal(this.handle, formula));
  }

  /** The methods that `fit` takes, each with its options. */
  get methods(): Result<"methods"> {
    return unwrap(this.core.methods());
  }

  /** Each column's name as a formula writes it, in backticks where it needs them. */
  get formulaNames(): string[] {
    return unwrap(this.core.formulaNames(this.handle));
  }

  /** A formula or expression, with each use of `column` changed to `name`. */
  renamedIn(query: { text: string; column: string; name: string }): string {
    return unwrap(this.core.renamedIn(query.text, query.column, query.name));
  }

  /** Several models side by side: their measures, what they differ in, and nested tests. */
  compareModels(query: Input<"compareModels", 1>): Result<"compareModels"> {
    return unwrap(this.core.compareModels(this.handle, query));
  }

  /** Their fits along one predictor, with the points. */
  overlayModels(query: Input<"overlayModels", 1>): Result<"overlayModels"> {
    return unwrap(this.core.overlayModels(this.handle, query));
  }

  /** The fold, from 1, that `compareModels` gives each of `count` fitted rows. */
  folds(query: { count: number; folds: number; seed: number }): Result<"folds"> {
    return unwrap(this.core.folds(query.count, query.folds, query.seed));
  }
}
