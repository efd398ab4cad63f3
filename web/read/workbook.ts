import { type Unzipped, unzipSync, zipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { textOfCells } from "./cells.js";
import { refuseFormat } from "./formats.js";
import { checkFileSize } from "./limit.js";
import type { FileText } from "./options.js";
import { Refusal } from "./refusal.js";

/** The XML in the archive. Its stated sizes are checked first, and fflate never exceeds them. */
function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  checkFileSize(size, "Unpacked, the workbook is");
  return unzipSync(bytes, { filter: ({ name }) => /\.xml(\.rels)?$/.test(name) });
}

/** A sheet is filled out to a rectangle of 8-byte cells, which one far cell can make huge. */
function checkSheetArea(xml: Uint8Array): void {
  const filledCell = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row] of new TextDecoder().decode(xml).matchAll(filledCell)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((place, letter) => 26 * place + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkFileSize(8 * rows * columns, "Filled out to its farthest cell, a sheet is");
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    if (!("xl/workbook.xml" in parts)) {
      refuseFormat("a ZIP archive", "Unpack it, and open the CSV or .xlsx file inside.");
    }
    for (const xml of Object.values(parts)) checkSheetArea(xml);
    // Given large compressed parts, the reader starts Web Workers, which Node does not have.
    return await readWorkbook(zipSync(parts, { level: 0 }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "damagedWorkbook",
      "The workbook is damaged or cut short. Download it again, or save it as CSV.",
    );
  }
}

/** A number counts for more than any amount of notes. */
function weightOf({ data }: Sheet): number {
  let weight = 0;
  for (const row of data) {
    for (const cell of row) weight += cell === null ? 0 : typeof cell === "string" ? 1e-3 : 1;
  }
  return weight;
}

const quoted = (sheets: Sheet[]) => sheets.map(({ sheet }) => `“${sheet}”`).join(", ");

/** The sheet that was asked for, or else the one with the most numbers. */
export async function textOfWorkbook(
  bytes: Uint8Array,
  wanted?: string | number,
): Promise<FileText> {
  const sheets = await sheetsOf(bytes);
  const weights = sheets.map(weightOf);
  const chosen =
    typeof wanted === "string"
      ? sheets.find(({ sheet }) => sheet === wanted)
      : sheets[wanted === undefined ? weights.indexOf(Math.max(...weights)) : wanted - 1];
  if (!chosen) {
    throw new Refusal("unknownSheet", `There is no sheet “${wanted}”, only ${quoted(sheets)}.`);
  }
  const others = sheets.filter((sheet) => sheet !== chosen && sheet.data.length > 0);
  const message = `The sheet “${chosen.sheet}” was read. The workbook also has ${quoted(others)}.`;
  const worthTelling = wanted === undefined && others.length > 0;
  return {
    text: textOfCells(chosen.data),
    notices: worthTelling ? [{ kind: "sheetChosen", message, text: chosen.sheet }] : [],
    encoding: null,
    sheet: chosen.sheet,
    sheets: sheets.map(({ sheet }) => sheet),
  };
}
