import type { ColumnOverview } from "../../../document/first-model";
import { cellOn } from "../../../export/plot-tables";
import { listed } from "../../../text/numbers";
import { PagedTable } from "../../access/paged-table";
import { Modal } from "../../controls";

interface MatrixDialogProps {
  columns: readonly (ColumnOverview & { values: Float64Array; span: string })[];
  rows: Int32Array;
  onClose: () => void;
}

/** The whole scatterplot matrix in words, and as one table. */
export function MatrixDialog({ columns, rows, onClose }: MatrixDialogProps) {
  const names = columns.map(({ name }) => name);
  const rowAt = (i: number) => [
    String(rows[i]),
    ...columns.map(({ name, kind, values }) =>
      cellOn({ title: name, scale: kind === "date" ? "date" : "linear" }, values[i]),
    ),
  ];
  return (
    <Modal title="Summary and table" onClose={onClose}>
      <p class="plot-account">
        Scatterplots of every pair of {listed(names, names.length)}.{" "}
        {columns.map(({ name, span }) => `${name} runs from ${span}. `)}
        Correlations has the direction and strength of each pair.
      </p>
      <PagedTable
        table={{ title: "Points", headings: ["Row", ...names], count: rows.length, rowAt }}
      />
    </Modal>
  );
}
