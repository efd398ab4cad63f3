import { type CompareSettings, letterOf } from "../../document/compare";
import type { Settings } from "../../document/document";
import type { Result } from "../../engine/core";
import type { Subset } from "../../engine/selection";
import type { Layer, Plot } from "../../plots/description";
import { spots } from "../../plots/shapes";
import { counted, listed } from "../../text/numbers";
import { axisTitle, namedAxis } from "../fit/model-plots";
import { measures } from "./wording";

export type Overlay = NonNullable<Result<"overlayModels">>;

const shortened = (text: string) => (text.length > 28 ? `${text.slice(0, 27)}…` : text);

export function overlayPlot(
  overlay: Overlay,
  names: readonly string[],
  look: Pick<Settings, "units">,
): Plot {
  const { along, response, levels, fits, x, y, row } = overlay;
  const scatterplot = `Scatterplot of ${response} against ${along}`;
  const aside = (group: number) => (levels.length > 0 ? 0.08 * (group + 1) : 0);
  return {
    summary: `${scatterplot}, with the fits of ${listed(fits.map(({ model }) => letterOf(model)))}.`,
    withoutFit: `${scatterplot}.`,
    x: {
      title: axisTitle(along, look),
      name: along,
      ...(levels.length > 0 ? { scale: "category", levels } : overlay.isDate && { scale: "date" }),
    },
    y: namedAxis(response, look),
    layers: [
      { mark: "points", x, y, rows: row },
      ...fits.map(
        (fit, group): Layer =>
          fit.isByLevel
            ? spots(
                fit.x.map((at) => at + aside(group)),
                fit.y,
                group,
              )
            : { mark: "line", x: fit.x, y: fit.y, group },
      ),
    ],
    legend: {
      title: "Model",
      levels: fits.map(({ model }) => `${letterOf(model)}: ${shortened(names[model] ?? "")}`),
    },
  };
}

/** Small subsets can have so large a Cp that the 45° line would look flat. */
export const cpCeiling = (subsets: readonly Subset[]): number =>
  3 * Math.max(3, ...subsets.map(({ parameters }) => parameters));

export function subsetsPlot(
  subsets: readonly Subset[],
  measure: CompareSettings["measure"],
  winner: Subset,
): Plot {
  const [name] = measures[measure];
  const x = subsets.map(({ parameters }) => parameters);
  const y = subsets.map((subset) => subset[measure]);
  const isCp = measure === "cp";
  // An axis this long has only whole ticks.
  const ends = [0, Math.max(6, ...x) + 1];
  const least = Math.min(0, ...y);
  const top = Math.min(cpCeiling(subsets), Math.max(...y, ...ends) * 1.08);
  return {
    summary: `${name} of the best subset of each size against its number of coefficients${isCp ? ", with the 45° line" : ""}. The best has ${counted(winner.parameters, "coefficient")}.`,
    x: { title: "Number of coefficients", include: ends },
    y: { title: name, domain: isCp ? [least - 0.04 * (top - least), top] : undefined },
    layers: [
      ...(isCp
        ? [{ mark: "line", role: "guide", x: ends, y: ends, label: "45° line" } as const]
        : []),
      { mark: "line", role: "path", x, y },
      { mark: "marker", x: winner.parameters, label: "best" },
      spots(x, y),
    ],
  };
}

export function stepsPlot(models: readonly Subset[], measure: "aic" | "bic", step: number): Plot {
  const [name] = measures[measure];
  const x = models.map((_, i) => i);
  const y = models.map((model) => model[measure]);
  return {
    summary: `${name} at the start and after each of ${counted(models.length - 1, "step")}.`,
    x: { title: "Step", scale: "category", levels: x.map(String) },
    y: { title: name },
    layers: [
      { mark: "line", role: "path", x, y },
      { mark: "line", x: x.slice(0, step + 1), y: y.slice(0, step + 1) },
      { mark: "marker", x: step },
      spots(x.slice(0, step + 1), y.slice(0, step + 1)),
    ],
  };
}
