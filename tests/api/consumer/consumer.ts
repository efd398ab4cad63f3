// Compiled, never run. Each expected error shows that a type is real and not `any`.
import { fit, readTable } from "regression-explorer";

const model = await fit(await readTable("x,y"), "y ~ x", { covariance: "HC3" });
export const slope: number | null | undefined = model.coefficients[1]?.estimate;
export const leverage: Float64Array = model.rows({ columns: ["leverage"] }).leverage;

// @ts-expect-error: there is no such covariance
await fit({ x: [1] }, "x ~ 1", { covariance: "HC9" });
// @ts-expect-error: R² can be undefined
export const rSquared: number = model.summary.rSquared;
// @ts-expect-error: this column was not asked for
model.rows({ columns: ["leverage"] }).residual;
// @ts-expect-error: a prediction has no such field
model.predict({ rows: [{ x: 1 }] }).table[0]?.lower;
