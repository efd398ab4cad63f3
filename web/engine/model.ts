import type { ModelHandle } from "#core";
import { type Core, type Input, type Message, type Result, unwrap } from "./core.js";
import { Generalised } from "./glm.js";
import type { PlainData } from "./plain-data.js";
import { type Prediction, predictionTable } from "./predictions.js";
import { compacted, type SavedModel } from "./saved-model.js";
import type { Table } from "./table.js";

export type FitOptions = Input<"fit", 2>;
export type Coefficient = Result<"coefficients">[number];
export type Offer = Result<"offers">[number];
export type StatisticKey = Result<"statistics">[number]["key"];
/** The keys of `StatisticKey` are there only for the methods that have them. */
export type Summary = Result<"summary"> & Partial<Record<StatisticKey, number | null>>;
export type AnovaRow = Result<"anova">["table"][number] & { deviance?: number | null };
export type { Prediction };
export type PredictQuery = Input<"predict", 2> & { rows: PlainData | Table };

type RowReport = Result<"rows">;
export type RowColumn = keyof RowReport;
/** Parallel arrays over the fitted rows. `row` counts from 1 in the table. */
export type Rows<Column extends RowColumn = RowColumn> = {
  [Key in Column | "row"]: Key extends "dfbetas" ? Float64Array[] : NonNullable<RowReport[Key]>;
};

/** A fitted model. Whatever needs another pass over the rows is computed when asked for. */
export class Model extends Generalised {
  readonly formula: string;
  readonly coefficients: Coefficient[];
  readonly summary: Summary;
  /** What it can be asked for. Anything else is refused. */
  readonly offers: Offer[];
  #warnings?: Message[];

  /** @internal */
  static fitted(table: Table, formula: string, options: FitOptions): Model {
    return new Model(table.core, unwrap(table.core.fit(table.handle, formula, options)), formula);
  }

  /** @internal */
  static restored(core: Core, saved: SavedModel, level = 0.95): Model {
    return new Model(core, unwrap(core.restored(saved, level)), saved.formula ?? "");
  }

  /** @internal */
  constructor(core: Core, handle: ModelHandle, formula: string) {
    super(core, handle);
    this.formula = formula;
    this.coefficients = unwrap(this.core.coefficients(this.handle));
    this.summary = unwrap(this.core.summary(this.handle));
    for (const { key, value } of unwrap(this.core.statistics(this.handle)))
      this.summary[key] = value;
    this.offers = unwrap(this.core.offers(this.handle));
  }

  /** The model of another response of `cbind(…)`, counting from 0. */
  forResponse(index: number): Model {
    const handle = unwrap(this.core.forResponse(this.handle, index));
    return new Model(this.core, handle, this.joint.formulas[index] ?? this.formula);
  }

  get warnings(): Message[] {
    this.#warnings ??= unwrap(this.core.warnings(this.handle));
    return this.#warnings;
  }

  /** The fit without its rows, for `restoreModel`. */
  get saved(): SavedModel {
    return compacted(unwrap(this.core.saved(this.handle)));
  }

  /** The rows left out as incomplete, counting from 1. */
  get droppedRows(): number[] {
    return Array.from(unwrap(this.core.droppedRows(this.handle)));
  }

  /** The covariance of the coefficients, as an array of rows. */
  get vcov(): Result<"vcov"> {
    return unwrap(this.core.vcov(this.handle));
  }

  /** The design matrix's column names and first five rows. */
  get design(): Result<"design"> {
    return unwrap(this.core.design(this.handle));
  }

  get sumsOfSquares(): Result<"sumsOfSquares"> {
    return unwrap(this.core.sumsOfSquares(this.handle));
  }

  get normalEquations(): Result<"normalEquations"> {
    return unwrap(this.core.normalEquations(this.handle));
  }

  get standardizedCoefficients(): Result<"standardizedCoefficients"> {
    return unwrap(this.core.standardizedCoefficients(this.handle));
  }

  /** The correlation of the response with the fitted values. */
  get multipleCorrelation(): number | null {
    return unwrap(this.core.multipleCorrelation(this.handle));
  }

  /** The response, the predictors and the parts of each coefficient's column, by name. */
  get structure(): Result<"structure"> {
    return unwrap(this.core.structure(this.handle));
  }

  /** The slopes and differences that the coefficients imply, with their intervals. */
  get findings(): Result<"findings"> {
    return unwrap(this.core.findings(this.handle));
  }

  /** The predictors' values at which the prediction is the intercept, if there are any. */
  get baseline(): Result<"baseline"> {
    return unwrap(this.core.baseline(this.handle));
  }

  /** The chosen columns and `row`; without `columns`, all of them. */
  rows<Column extends RowColumn = RowColumn>(
    query: { columns?: readonly Column[] } = {},
  ): Rows<Column> {
    const { dfbetas, ...report } = unwrap(this.core.rows(this.handle, query));
    const width = (dfbetas?.length ?? 0) / report.row.length;
    const byRow =
      dfbetas && Array.from(report.row, (_, i) => dfbetas.subarray(i * width, (i + 1) * width));
    const given = Object.entries({ ...report, dfbetas: byRow }).filter(([, values]) => values);
    return Object.fromEntries(given) as Rows<Column>;
  }

  /** The mean response at new rows with its intervals, or the probability of each level. */
  predict({
    rows,
    ...options
  }: PredictQuery): { table: Prediction[] } & Partial<Result<"predictLevels">> {
    return this.withRows(rows, (table) => {
      const hasLevels = this.offers.includes("levels");
      const levels = hasLevels && unwrap(this.core.predictLevels(this.handle, table, options));
      const columns = unwrap(this.core.predict(this.handle, table, options));
      return { table: predictionTable(columns), ...levels };
    });
  }

  /** The fit along one predictor, with bands and partial residuals. */
  effect(query: Input<"effect", 1>): Result<"effect"> {
    return unwrap(this.core.effect(this.handle, query));
  }

  /** The fit over two numeric predictors. */
  surface(query: Input<"surface", 1>): Result<"surface"> {
    return unwrap(this.core.surface(this.handle, query));
  }

  /** The analysis of variance or deviance: sequential (type 1, the default), or of type 2 or 3. */
  anova(query: { type?: 1 | 2 | 3 } = {}): { table: AnovaRow[] } {
    if (!this.offers.includes("deviance"))
      return this.#classically((model) => model.termTests(query));
    const { table } = this.devianceTable(query);
    return { table: table.map((row) => ({ ...row, sumSq: null, meanSq: null })) };
  }

  /** The method's own test against a smaller model: by deviance where it has one, or else F. */
  compare(query: Input<"nestedTest", 1>): Result<"nestedTest"> | Result<"devianceTest"> {
    return this.offers.includes("deviance")
      ? this.devianceTest(query)
      : this.#classically((model) => model.nestedTest(query));
  }

  /** As in R, `anova` and `compare` take no notice of robust standard errors. */
  #classically<Answer>(ask: (model: Model) => Answer): Answer {
    const handle = unwrap(this.core.classical(this.handle));
    const classical = handle && new Model(this.core, handle, this.formula);
    try {
      return ask(classical ?? this);
    } finally {
      classical?.dispose();
    }
  }
}
