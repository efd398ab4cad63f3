import type { TableHandle } from "#core";
import { type Result, unwrap } from "./core.js";
import { Guessing } from "./guessing.js";
import { type PlainData, tableHandleOf } from "./plain-data.js";
import { Table } from "./table.js";

/** How a model arrives at its predictions. */
export class Explaining extends Guessing {
  /** @internal */
  protected withRows<Value>(rows: PlainData | Table, use: (table: TableHandle) => Value): Value {
    const table = rows instanceof Table ? rows.handle.clone() : tableHandleOf(this.core, rows);
    try {
      return use(table);
    } finally {
      table.delete();
    }
  }

  /** How the design is made from the data, for writing it in another language. */
  get recipe(): Result<"recipe"> {
    return unwrap(this.core.recipe(this.handle));
  }

  /** Each predictor that a new row needs, with its fitted range or levels and a typical value. */
  get inputs(): Result<"inputs"> {
    return unwrap(this.core.inputs(this.handle));
  }

  /** The first new row's row of the design, and the other numbers behind its intervals. */
  predictionWorking(rows: PlainData | Table): Result<"predictionWorking"> {
    return this.withRows(rows, (table) => unwrap(this.core.predictionWorking(this.handle, table)));
  }

  /** The ellipse around the fitted rows, in the two predictors where the first new row is oddest. */
  cloud(rows: PlainData | Table): Result<"cloud"> {
    return this.withRows(rows, (table) => unwrap(this.core.cloud(this.handle, table)));
  }

  /** Values of a transformed response, such as log(y), as values of y. Null if it cannot be undone. */
  onOwnScale(values: ArrayLike<number>): Result<"onOwnScale"> {
    return unwrap(this.core.onOwnScale(this.handle, values));
  }
}
