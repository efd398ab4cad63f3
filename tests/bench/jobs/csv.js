// A CSV file, from bytes to typed columns.
import Papa from "papaparse";
import { inferSchema, initParser } from "udsv";
import { normalColumns } from "../data.js";
import { readTable } from "../product.js";
import { sideOf } from "../race.js";

const rowCount = 1_000_000;

function csvBytes(columns) {
  const values = Object.values(columns);
  const lines = Array.from(columns.y, (_, i) => values.map((x) => x[i].toFixed(6)).join(","));
  return new TextEncoder().encode(`${Object.keys(columns)}\n${lines.join("\n")}\n`);
}

const digest = (column) => [column.length, column[0], column.at(-1)];

async function sides() {
  const bytes = csvBytes(normalColumns(rowCount, 10));
  const product = sideOf("product", async () => {
    const table = await readTable(bytes);
    const answer = digest(table.values("x10"));
    table.dispose();
    return answer;
  });
  const udsv = sideOf("uDSV", () => {
    const text = new TextDecoder().decode(bytes);
    return digest(initParser(inferSchema(text)).typedCols(text)[10]);
  });
  // It gives rows, which go into columns as they arrive.
  const papa = sideOf("Papa Parse", () => {
    const columns = Array.from({ length: 11 }, () => new Float64Array(rowCount));
    let row = -1;
    Papa.parse(new TextDecoder().decode(bytes), {
      skipEmptyLines: true,
      step({ data }) {
        for (let k = 0; row >= 0 && k < data.length; k++) columns[k][row] = Number(data[k]);
        row++;
      },
    });
    return digest(columns[10]);
  });
  return [product, udsv, papa];
}

export const races = [{ title: "11 columns, 105 MB", rows: rowCount, sides }];
