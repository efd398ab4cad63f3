import { type Result, unwrap } from "./core.js";
import { Sampling } from "./sampling.js";

/** For a model that was fitted with `coordinates`. */
export class Spatial extends Sampling {
  /** Moran's I of the least-squares residuals, with its upper-tail p-value. */
  get moran(): Result<"moran"> {
    return unwrap(this.core.moran(this.handle));
  }

  /** Score tests of least squares against the spatial lag and error models. */
  get spatialTests(): Result<"spatialTests"> {
    return unwrap(this.core.spatialTests(this.handle));
  }

  /** Each row's place, its scaled residual, and the mean of its neighbours'. */
  get residualMap(): Result<"residualMap"> {
    return unwrap(this.core.residualMap(this.handle));
  }

  /** A spatial lag model's direct, indirect and total effects. */
  get impacts(): Result<"impacts"> {
    return unwrap(this.core.impacts(this.handle));
  }
}
