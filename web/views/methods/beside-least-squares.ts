// Least squares on the same rows, to set beside a robust or a smooth fit.
import { straightened } from "../../document/method-formula";
import { formulaOf } from "../../document/model-edits";
import { type Ask, askAbout } from "../../engine/client";
import type { Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import type { LineLayer, Plot } from "../../plots/description";
import { useAnswer } from "../use-answer";
import { useVariant } from "./use-variant";

const hasRival = ({ offers }: Report): boolean =>
  offers.includes("rows") && (offers.includes("resistant") || offers.includes("smoothing"));

/** Asks about that fit, if `wanted`. Moving a slider of the method's own does not ask again. */
export function useLeastSquares<Value>(
  request: Request,
  wanted: boolean,
  task: (model: Ask["model"]) => Promise<Value>,
  inputs: unknown[] = [],
): Value | undefined {
  const { contrasts, level, weights } = request.options ?? {};
  const plain = useVariant(request, { options: { contrasts, level, weights } });
  const answer = useAnswer(
    wanted ? plain : undefined,
    async ({ table }) => {
      const formula = formulaOf(straightened(await table.outline(plain.formula ?? "")));
      return task(askAbout({ ...plain, formula }, new AbortController().signal).model);
    },
    inputs,
  );
  // While the data moves, the last lines are nearly right, and none would be a flicker.
  const isAlike =
    answer.request?.source === plain.source && answer.request.formula === plain.formula;
  return wanted && isAlike && !answer.error ? answer.value : undefined;
}

/** For each of the report's effect plots, the lines that least squares would draw there. */
export function useRivalLines(report: Report, request: Request) {
  const plans = report.effects.map(({ predictor, by }) => ({
    predictor: predictor.name,
    by: by?.name,
  }));
  const linesOf = async (model: Ask["model"], k: number): Promise<LineLayer[]> => {
    if (report.effects[k]?.predictor.shape === "levels") return [];
    const { curves } = await model.effect({ ...plans[k] });
    return curves.map(({ x, bands }, i) => ({
      mark: "line",
      role: "guide",
      x,
      y: bands.estimate,
      label: i === 0 && k === 0 ? "least squares" : undefined,
    }));
  };
  return useLeastSquares(
    request,
    hasRival(report),
    (model) => Promise.all(plans.map((_, k) => linesOf(model, k))),
    [JSON.stringify(plans)],
  );
}

/** A line is named at its last point. This turns it round if it is clearer of the fit at its first. */
function namedInTheClear(line: LineLayer, plot: Plot): LineLayer {
  const fit = plot.layers.find((layer) => layer.mark === "line");
  const [x, y] = [Array.from(line.x), Array.from(line.y)];
  const gapAt = (end: number) =>
    Math.abs(Number(y.at(end)) - Number(Array.from(fit?.y ?? []).at(end)));
  return gapAt(0) > gapAt(-1) ? { ...line, x: x.reverse(), y: y.reverse() } : line;
}

/** With the rival's lines under the fit, and each dot filled as far as its weight. */
export function withRival(plot: Plot, lines: LineLayer[] = [], weights?: Float64Array): Plot {
  const layers = plot.layers.map((layer) =>
    layer.mark === "points" && weights ? { ...layer, weights } : layer,
  );
  const summary = plot.summary + (lines.length > 0 ? " Least squares is dashed." : "");
  return {
    ...plot,
    summary,
    layers: [...lines.map((line) => namedInTheClear(line, plot)), ...layers],
  };
}
