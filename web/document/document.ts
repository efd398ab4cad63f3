// The document is the page's only state. Undo, links and kept work are all documents.

import * as v from "valibot";
import { Refusal } from "../engine/refusal";
import { type ComingSource, type DataSource, type Request, textSource } from "../engine/request";
import type { Edit } from "../engine/table";
import { type Example, examples, findExample } from "../examples/catalogue";
import { csvOf } from "../examples/rows";
import { compareSchema, responseSchema } from "./compare";
import { describingSchema } from "./describing";
import { fittingSchema } from "./fitting";
import { guessingSchema } from "./guessing";
import { type HostedSource, isHosted } from "./hosted";
import { momentsSchema } from "./moments";
import { predictingSchema } from "./predicting";
import { presentingSchema } from "./presenting";
import { between, rowNumbers, whole } from "./ranges";
import { simulatingSchema } from "./simulating";
import { simulationSchema } from "./simulation";
import { testsSchema } from "./tests";

export const views = [
  "fit",
  "assumptions",
  "tests",
  "predict",
  "compare",
  "simulate",
  "data",
] as const;

const dataPanes = ["table", "summaries", "correlations", "scatterplots", "tests"] as const;

const checks = [
  "linearity",
  "equalVariance",
  "normality",
  "independence",
  "influence",
  "collinearity",
] as const;
const measures = [
  "studentized",
  "leverage",
  "cooksDistance",
  "dffits",
  "covratio",
  "dfbetas",
] as const;
const computedColumns = v.array(v.object({ name: v.string(), expression: v.string() }));
const remedied = v.object({
  formula: v.string(),
  excluded: rowNumbers,
  fitting: v.optional(fittingSchema),
  computed: v.optional(computedColumns),
});

/** All but the data. A field needs a default, so that links written before it still open. */
export const settingsSchema = v.object({
  /** The true model that a simulated source is drawn from. */
  simulation: v.optional(simulationSchema, {}),
  computed: v.optional(computedColumns, []),
  references: v.optional(v.array(v.object({ column: v.string(), level: v.string() })), []),
  filter: v.optional(v.string(), ""),
  /** Rows left out of the fit, in ascending order. */
  excluded: v.optional(rowNumbers, []),
  /** Rows that are gone, in ascending order. The others keep their numbers. */
  deleted: v.optional(rowNumbers, []),
  units: v.optional(v.array(v.object({ column: v.string(), unit: v.string() })), []),

  formula: v.optional(v.string(), ""),
  contrasts: v.optional(v.picklist(["treatment", "sum"]), "treatment"),
  level: v.optional(between(0.01, 0.9999), 0.95),
  fitting: v.optional(fittingSchema, {}),

  view: v.optional(v.picklist(views), "fit"),
  dataPane: v.optional(v.picklist(dataPanes), "table"),
  describing: v.optional(describingSchema, {}),
  digits: v.optional(whole(2, 15), 4),
  presenting: v.optional(presentingSchema, {}),
  /** Large type, for the back of a room. */
  projector: v.optional(v.boolean(), false),
  confidenceBand: v.optional(v.boolean(), true),
  predictionBand: v.optional(v.boolean(), true),
  residualSegments: v.optional(v.boolean(), false),
  /** The probability above which a row is classified as the modelled outcome. */
  threshold: v.optional(between(0, 1), 0.5),
  /** Whether two numeric predictors are drawn in three dimensions. */
  surface: v.optional(v.boolean(), true),
  /** Whether the dots of the Fit view's picture can be dragged, added and removed. */
  movingPoints: v.optional(v.boolean(), false),
  /** How the data stood before that was first done: how many edits its rows had had, and so on. */
  unmoved: v.optional(
    v.object({ rowEdits: v.number(), rowCount: v.number(), deleted: rowNumbers }),
  ),
  /** How many batches of effect plots are shown. */
  effectBatches: v.optional(whole(1, 1000), 1),
  camera: v.optional(v.object({ azimuth: between(-720, 720), elevation: between(-90, 90) })),

  /** The column that orders the rows in time. With `rowOrder` too left out, one may be recognised. */
  time: v.optional(v.string()),
  rowOrder: v.optional(v.boolean()),
  /** The column that names groups of related rows, for the check of independence. */
  cluster: v.optional(v.string()),
  forecastSteps: v.optional(whole(1, 1000), 10),
  /** The page of the Assumptions view, if not its overview, and what its plots show. */
  check: v.optional(v.picklist([...checks, "lineup"])),
  against: v.optional(v.string()),
  partialTerm: v.optional(v.string()),
  rankBy: v.optional(v.picklist(measures), "cooksDistance"),
  lineupSeed: v.optional(whole(0, 1e9), 1),
  /** The last remedy taken, to show before and after. */
  tried: v.optional(
    v.object({ check: v.picklist(checks), label: v.string(), before: remedied, after: remedied }),
  ),

  guessing: v.optional(guessingSchema, {}),
  tests: v.optional(testsSchema, {}),
  compare: v.optional(compareSchema, {}),
  /** The response of cbind() that the views describe, and the one that it is drawn against. */
  shownResponse: responseSchema(),
  pairedResponse: responseSchema(1),
  predicting: v.optional(predictingSchema, {}),
  simulating: v.optional(simulatingSchema, {}),
  /** Where these are given, they stand for the data and the model, and have a view of their own. */
  moments: v.optional(momentsSchema),

  /** A lesson, or the list of them, which is shown in the place of all the above. */
  lesson: v.optional(v.string()),
  step: v.optional(whole(1, 1000)),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type View = Settings["view"];
export type Source = DataSource | HostedSource | { kind: "example"; id: string };

export type NamedSource = HostedSource | Extract<Source, { kind: "example" | "simulated" }>;

export interface ExplorerDocument extends Settings {
  source: Source;
  edits: readonly Edit[];
}

export function newDocument(source: Source, settings: Partial<Settings> = {}): ExplorerDocument {
  return { ...v.parse(settingsSchema, settings), source, edits: [] };
}

export function exampleNamed(id: string): Example {
  const example = findExample(id);
  if (example) return example;
  const known = examples.map((other) => other.id).join(", ");
  throw new Refusal("link", `There is no example called “${id}”. The examples are ${known}.`);
}

export function exampleDocument(id = "mtcars"): ExplorerDocument {
  const { models, columns } = exampleNamed(id);
  const units = Object.entries(columns).flatMap(([column, [, unit]]) =>
    unit ? [{ column, unit }] : [],
  );
  return newDocument(
    { kind: "example", id },
    { formula: models[0]?.[1], fitting: models[0]?.[2], units },
  );
}

/** Empty columns x and y, to type into. */
export function blankDocument(): ExplorerDocument {
  const columns = ["x", "y"].map((name) => ({
    name,
    kind: "number" as const,
    numbers: new Float64Array(),
    days: null,
    codes: new Int32Array(),
    levels: [],
  }));
  const source = { kind: "columns" as const, name: "My table", table: { rowCount: 0, columns } };
  return newDocument(source, { formula: "y ~ x", view: "data" });
}

export const exampleOf = ({ source }: ExplorerDocument): Example | undefined =>
  source.kind === "example" ? findExample(source.id) : undefined;

export const titleOf = ({ source }: ExplorerDocument): string => {
  if (source.kind === "simulated") return "Simulated sample";
  return source.kind === "example" ? exampleNamed(source.id).title : source.name;
};

/** Whether a link can name the source, and need not hold its rows. */
export const isNamed = (source: Source): source is NamedSource =>
  source.kind === "example" || source.kind === "simulated" || isHosted(source);

/** Whether it holds rows that came from the user, which stay out of the address bar. */
export const hasOwnRows = ({ source, edits }: ExplorerDocument): boolean =>
  !isNamed(source) || edits.length > 0;

export const unitOf = ({ units }: Pick<Settings, "units">, column: string): string | undefined =>
  units.find((entry) => entry.column === column)?.unit || undefined;

// The worker knows a source by its identity.
const exampleSources = new Map(
  examples.map(({ id }): [string, ComingSource] => {
    let coming: Promise<DataSource> | undefined;
    return [
      id,
      { kind: "coming", load: () => (coming ??= csvOf(id).then((csv) => textSource(id, csv))) },
    ];
  }),
);

export function requestOf(document: ExplorerDocument): Request {
  const { source, edits, computed, references, filter, excluded, deleted } = document;
  return {
    source: source.kind === "example" ? (exampleSources.get(source.id) as ComingSource) : source,
    simulation: source.kind === "simulated" ? document.simulation : undefined,
    edits,
    arrangement: { computed, references, filter, excluded, deleted },
    formula: document.formula,
    response: document.shownResponse,
    options: { contrasts: document.contrasts, level: document.level, ...document.fitting },
  };
}
