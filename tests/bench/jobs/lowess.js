// A robust smooth of the residuals against the fitted values, with R's default span, iterations and
// delta on both sides. Each side has the fit already, and sorts the points itself.
import { normalColumns } from "../data.js";
import { fit } from "../product.js";
import { rSides } from "../r-peers.js";
import { sideOf } from "../race.js";

async function sides() {
  const model = await fit(normalColumns(100_000, 1), "y ~ x1");
  const { fitted, residual } = model.rows({ columns: ["fitted", "residual"] });
  const product = sideOf("product", () => {
    const { y } = model.lowess({});
    return [y[0], y[49_999], y.at(-1)];
  });
  const code = "lowess(d$fitted, d$residual)$y[c(1, 50000, 100000)]";
  return [product, ...rSides({ fitted, residual }, code)];
}

export const races = [{ title: "residuals", rows: 100_000, pooled: true, sides }];
