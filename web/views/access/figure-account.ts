// A figure as words and tables, with no more in them than its link lets the reader see.
import { accountOf } from "../../export/plot-account";
import { dataTablesOf, type PlotTable, tablesOf } from "../../export/plot-tables";
import type { Shown, Store } from "../store";

/** As it is drawn, and so already without a hidden fit. */
export const plotOf = (figure: Shown) => ("flat" in figure ? figure.flat : figure.surface).plot;

export function accountFor(store: Store, figure: Shown): string[] {
  const { labelled = [], labelOf = String } = "flat" in figure ? figure.flat : {};
  return accountOf(plotOf(figure), {
    hasNumbers: store.shows("numbers"),
    notable: labelled.map((row) => labelOf(row)),
  });
}

export const tablesFor = (store: Store, figure: Shown): PlotTable[] =>
  (store.shows("numbers") ? tablesOf : dataTablesOf)(plotOf(figure));
