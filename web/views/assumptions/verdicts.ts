// The six verdicts, which the view and the dot on its tab share.
import type { Settings } from "../../document/document";
import type { Ask } from "../../engine/client";
import type { Assumption } from "../../engine/diagnostics";
import type { Request } from "../../engine/request";

export type Check = Assumption["check"];
export type TimeOrder = Pick<Settings, "time" | "rowOrder" | "cluster">;

const known = new WeakMap<Request, { order: string; remedies: boolean; verdicts: Assumption[] }>();

/** `ask` is about `request`. A column that has since been removed counts as none. */
export async function verdictsOf(
  ask: Ask,
  request: Request,
  chosen: TimeOrder,
  { remedies = true } = {},
) {
  const { time, rowOrder, cluster } = chosen;
  const order = JSON.stringify([time, rowOrder, cluster]);
  const earlier = known.get(request);
  if (earlier?.order === order && (earlier.remedies || !remedies)) return earlier.verdicts;
  const usable = (await timeColumnsOf(ask)).find((name) => name === time);
  const groups = (await ask.table.columns()).find(({ name }) => name === cluster)?.name;
  const verdicts = await ask.model.assumptions({
    time: usable,
    rowOrder,
    cluster: groups,
    remedies,
  });
  known.set(request, { order, remedies, verdicts });
  return verdicts;
}

export const timeColumnsOf = async (ask: Ask): Promise<string[]> =>
  (await ask.table.columns())
    .filter(({ kind }) => kind === "number" || kind === "date")
    .map(({ name }) => name);

export const needsALook = ({ verdict }: Assumption): boolean =>
  verdict === "doubtful" || verdict === "violated";
