import { type Input, type Result, unwrap } from "./core.js";
import { Curves } from "./curves.js";

/** Coefficients other than the least-squares ones. */
export class Guessing extends Curves {
  /** The sum of squared errors of other `coefficients`, or of a typed `equation`. */
  guess(query: Input<"guess", 1>): Result<"guess"> {
    return unwrap(this.core.guess(this.handle, query));
  }

  /** A guess's heights and residuals, and how its coefficients follow a handle. */
  guessSketch(query: Input<"guessSketch", 1>): Result<"guessSketch"> {
    return unwrap(this.core.guessSketch(this.handle, query));
  }

  /** The sum of squares over one or two coefficients, with the others held. */
  guessContours(query: Input<"guessContours", 1>): Result<"guessContours"> {
    return unwrap(this.core.guessContours(this.handle, query));
  }
}
