// A large table as Blobs, which pass between threads and into storage without a copy.
import type { ColumnsSource, PackedSource } from "./request.js";

export const packed = ({ name, table }: ColumnsSource): PackedSource => ({
  kind: "packed",
  name,
  rowCount: table.rowCount,
  columns: table.columns.map(({ name, kind, numbers, days, codes, levels }) => ({
    name,
    kind,
    cells: new Blob([(numbers ?? days ?? codes) as BlobPart]),
    levels: new Blob([JSON.stringify(levels)]),
  })),
});

export async function unpacked(source: PackedSource): Promise<ColumnsSource["table"]> {
  const columns = [];
  for (const { name, kind, cells, levels } of source.columns) {
    const bytes = await cells.arrayBuffer();
    columns.push({
      name,
      kind,
      numbers: kind === "number" ? new Float64Array(bytes) : null,
      days: kind === "date" ? new Float64Array(bytes) : null,
      codes: kind === "category" || kind === "label" ? new Int32Array(bytes) : new Int32Array(),
      levels: JSON.parse(await levels.text()),
    });
  }
  return { rowCount: source.rowCount, columns };
}
