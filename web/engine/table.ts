import type { TableHandle } from "#core";
import { type Core, type Result, unwrap } from "./core.js";
import type { Notice, ReadSettings } from "./reading.js";
import { Resource } from "./resource.js";

export type ColumnHeading = Result<"shapeOf">["columns"][number];
export type ColumnKind = ColumnHeading["kind"];

/** Typed columns of one length. A table never changes. */
export class Table extends Resource<TableHandle> {
  readonly rowCount: number;
  readonly columns: readonly ColumnHeading[];
  /** What was done to read it, and what is in doubt. */
  readonly notices: readonly Notice[];
  /** How it was read; null if it did not come from a file or text. */
  readonly settings: ReadSettings | null;

  /** @internal */
  constructor(
    core: Core,
    handle: TableHandle,
    reading?: { notices: Notice[]; settings: ReadSettings },
  ) {
    super(core, handle);
    this.notices = reading?.notices ?? [];
    this.settings = reading?.settings ?? null;
    const shape = unwrap(core.shapeOf(handle));
    this.rowCount = shape.rowCount;
    this.columns = shape.columns;
  }

  /** One value per row. A missing number is NaN and missing text is null; dates are ISO text. */
  values(column: string): Float64Array | (string | null)[] {
    const { numbers, codes, levels } = unwrap(this.core.plainColumn(this.handle, column));
    return numbers ?? Array.from(codes, (code) => levels[code] ?? null);
  }
}
