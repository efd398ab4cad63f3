// Made-up data, as untidy as people's own.
import { strToU8, zipSync } from "fflate";
import { generator } from "../api/assumptions-simulation.js";

function chance(seed) {
  const { uniform, normal } = generator(seed);
  return { uniform, normal, pick: (items) => items[Math.floor(items.length * uniform())] };
}

const rounded = (value, places = 0) => Number(value.toFixed(places));
const textOf = (rows, separator) => `${rows.map((row) => row.join(separator)).join("\n")}\n`;

/** Two columns copied from a spreadsheet, with a gap. */
export const studyHours = textOf(
  [
    ["Hours studied", "Exam score (%)"],
    ...[55, 61, 48, 78, 66, 85, "", 91, 60, 88, 42, 70, 52, 81].map((score, row) => [
      [2, 3.5, 1, 6, 4, 7.5, 5, 8, 2.5, 9, 0.5, 5.5, 3, 6.5][row],
      score,
    ]),
  ],
  "\t",
);

function workbookOf(rows) {
  const cell = (value, k, row) =>
    value === ""
      ? ""
      : `<c r="${String.fromCharCode(65 + k)}${row}"${typeof value === "string" ? ' t="str"' : ""}><v>${value}</v></c>`;
  const cells = rows.map(
    (values, i) => `<row r="${i + 1}">${values.map((v, k) => cell(v, k, i + 1)).join("")}</row>`,
  );
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets><sheet name="Sales" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${cells.join("")}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

/** Sales of houses, whose spread grows with their price. Sale 57's floor area is mistyped. */
export function houseRows() {
  const { uniform, normal, pick } = chance(31);
  const sales = Array.from({ length: 140 }, (_, row) => {
    const [district, rate] = pick([
      ["Old Town", 4.2],
      ["Riverside", 3.1],
      ["North Estate", 2],
    ]);
    const area = rounded(45 + 170 * uniform(), 1);
    return [
      `H-${1001 + row}`,
      `2024-${pick(["03", "06", "11"])}-${pick([13, 19, 27])}`,
      row === 20 ? `${district} ` : district,
      pick(["Flat", "Terrace", "Detached"]),
      row === 56 ? 4 * area : area,
      row % 17 === 3 ? "n/a" : rounded(area * (1 + 3 * uniform())),
      Math.max(1, rounded(area / 40 + normal() / 2)),
      pick([1, 1, 2, 3]),
      row === 30 ? "c. 1900" : rounded(1900 + 120 * uniform()),
      pick(["yes", "no"]),
      pick([..."ABCDE", ""]),
      rounded(8 * uniform(), 2),
      rounded(5 + 90 * uniform()),
      { 11: "", 44: "withdrawn" }[row] ??
        rounded((30 + rate * area) * Math.exp(0.17 * normal()), 1),
      { 8: "needs a roof", 90: "sold at auction" }[row] ?? "",
    ];
  });
  const names =
    "Sale ID,Date sold,District,Type,Floor area,Plot size,Bedrooms,Bathrooms,Year built,Garage,Energy rating,Distance to station,Days on market,Sale price,Notes";
  return [
    ["House sales, 2024"],
    [],
    names.split(","),
    ",,,,(m²),(m²),,,,,,(km),(days),(£000),".split(","),
    ...sales,
    [],
    ["Source: made up for a class"],
  ];
}

export const houseWorkbook = () => workbookOf(houseRows());

/** Loans, of which about one in eight defaults. */
export function loans(count) {
  const { uniform, normal, pick } = chance(62);
  const rows = Array.from({ length: count }, (_, row) => {
    const [income, score] = [rounded(Math.exp(10.6 + normal() / 2)), rounded(680 + 60 * normal())];
    const purpose = pick(["car", "home improvement", "debt", "debt", "other"]);
    const risk =
      -2.3 - (score - 680) / 70 - Math.log(income / 4e4) / 2 + 0.4 * (purpose === "debt");
    const defaulted = uniform() < 1 / (1 + Math.exp(-risk)) ? "yes" : "no";
    const age = rounded(20 + 50 * uniform());
    return [1e6 + row, age, uniform() < 0.02 ? "NA" : income, score, purpose, defaulted];
  });
  return textOf(
    [["loan_id", "age", "income", "credit score", "purpose", "defaulted"], ...rows],
    ",",
  );
}

/** Long names, 50 groups and 40 further predictors. */
export function crowded() {
  const { uniform, normal, pick } = chance(47);
  const items = Array.from({ length: 40 }, (_, k) => `questionnaire_item_${k + 1}`);
  const names = [
    "annual_household_electricity_use_in_kilowatt_hours",
    "heated_floor_area_of_the_dwelling_in_square_metres",
    "local_authority_district",
    "main_source_of_heating_in_the_dwelling",
    "has_a_smart_meter_installed_and_working",
    "number_of_power_cuts_reported_last_year",
  ];
  const rows = Array.from({ length: 300 }, (_, row) => {
    const area = rounded(40 + 160 * uniform(), 1);
    return [
      rounded(1.2e5 + 900 * area + 700 * (row % 50) + 2e4 * normal()),
      area,
      `Metropolitan Borough number ${(row % 50) + 1}`,
      pick([
        "Mains gas with a condensing boiler",
        "Electric storage heaters",
        "Air-source heat pump",
      ]),
      uniform() < area / 240 ? "yes" : "no",
      rounded((uniform() * area) / 30),
      ...items.map(() => rounded(normal(), 2)),
    ];
  });
  return textOf([[...names, ...items], ...rows], ",");
}
