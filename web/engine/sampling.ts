import { type Input, type Result, unwrap } from "./core.js";
import { TimeSeries } from "./time-series.js";

/** For a least-squares fit. */
export class Sampling extends TimeSeries {
  /** Seeded samples from a true model, or from this fit taken for the truth, each fitted as it was. */
  samples(query: Input<"samples", 1> = {}): Result<"samples"> {
    return unwrap(this.core.samples(this.handle, query));
  }
}
