// What the page asks of the worker. A request names everything that its answer depends on, so any
// worker can answer it.
import type { FileText, ReadOptions } from "../read/options.js";
import type { Input, Result } from "./core.js";
import type { FitOptions } from "./model.js";
import type { SavedModel } from "./saved-model.js";
import type { Arrangement, Edit } from "./table.js";

/** A file or a paste. Large text is a Blob, which passes between threads without a copy. */
export interface TextSource {
  kind: "text";
  name: string;
  file: Omit<FileText, "text"> & { text: Blob | string };
  options: ReadOptions;
}

/** Columns that already have their kinds, as a link holds them. */
export interface ColumnsSource {
  kind: "columns";
  name: string;
  table: Result<"snapshot">;
}

/** The same, for a large saved file. A column's `cells` are its typed array, and its `levels` JSON. */
export interface PackedSource {
  kind: "packed";
  name: string;
  rowCount: number;
  columns: (Pick<Result<"snapshot">["columns"][number], "name" | "kind"> &
    Record<"cells" | "levels", Blob>)[];
}

/** A fitted model in the place of its data. Of a request's settings, only the level applies to it. */
export interface ModelSource {
  kind: "model";
  name: string;
  model: SavedModel;
}

/** No rows of its own: a request's `simulation` draws them, so it stays the same as dials move. */
export interface SimulatedSource {
  kind: "simulated";
}

export type DataSource = TextSource | ColumnsSource | PackedSource | ModelSource | SimulatedSource;

/** One that is yet to be fetched. */
export interface ComingSource {
  kind: "coming";
  load(): Promise<DataSource>;
}

export interface Request {
  source: DataSource | ComingSource;
  simulation?: Input<"simulatedTable", 0>;
  edits?: readonly Edit[];
  arrangement?: Arrangement;
  formula?: string;
  options?: FitOptions;
  /** Which response of cbind() the model is of, counting from 0. */
  response?: number;
}

/**
 * The table as read, after its edits, after its arrangement too, or the model fitted to that. The
 * "view" of that model has what the Fit view shows, and the "core" has the functions that need no data.
 */
export type Subject = "source" | "edited" | "table" | "model" | "view" | "core";

/** Reads a property of the subject, or calls a method with `input`. */
export interface Query extends Omit<Request, "source"> {
  sourceId: number;
  /** How many explorers share the worker. */
  holders: number;
  subject: Subject;
  member: string;
  input: unknown;
}

export function textSource(
  name: string,
  text: Blob | string,
  options: ReadOptions = {},
): TextSource {
  const file = { text, notices: [], encoding: null, sheet: null, sheets: [] };
  return { kind: "text", name, file, options };
}
