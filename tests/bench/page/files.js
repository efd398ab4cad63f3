// Files of data that nothing was tuned to. Each is kept in build/ until its recipe changes.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";
import { strToU8, zipSync } from "fflate";

const recipe = createHash("sha1")
  .update(readFileSync(import.meta.filename))
  .digest("hex")
  .slice(0, 8);
const folder = join(import.meta.dirname, `../../../build/bench-${recipe}`);

export const pathOf = (name) => join(folder, name);

function fileOf(name, content) {
  const path = pathOf(name);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, content());
  return path;
}

const regions = ["north", "south", "east", "west", "centre"];
const rounded = (value) => Math.round(value * 1e4) / 1e4;

/** Sales in shops: skewed, nearly collinear and incomplete columns, categories and timestamps. */
function* sales(count) {
  const uniform = randomLcg(0.25);
  const [normal, poisson] = [randomNormal.source(uniform)(), randomPoisson.source(uniform)];
  let error = 0;
  for (let row = 0; row < count; row++) {
    const [x1, x2, x3] = [normal(), Math.exp(normal() / 2), 100 * uniform()];
    const region = Math.floor(regions.length * uniform() ** 2);
    error = 0.4 * error + normal() * (uniform() < 0.02 ? 4 : 1);
    yield {
      y: rounded(20 + 2 * x1 + x2 + Math.sin(x3 / 15) + region / 2 + error),
      x1: rounded(x1),
      x2: rounded(x2),
      x3: rounded(x3),
      twin: rounded(x1 + normal() / 100),
      gappy: uniform() < 0.05 ? null : rounded(normal()),
      region: regions[region],
      shop: `shop ${Math.floor(Math.min(300, count / 10) * uniform())}`,
      time: new Date(1.6e12 + 60_000 * row).toISOString().slice(0, 19),
      sold: uniform() < 1 / (1 + Math.exp(-x1)) ? "yes" : "no",
      visits: poisson(Math.exp(1 + x1 / 3))(),
      east: rounded(1000 * uniform()),
      north: rounded(1000 * uniform()),
    };
  }
}

function csvOf(records) {
  const lines = [];
  for (const record of records) {
    if (lines.length === 0) lines.push(Object.keys(record).join());
    lines.push(Object.values(record).join());
  }
  return `${lines.join("\n")}\n`;
}

function* wide(count) {
  const normal = randomNormal.source(randomLcg(0.75))();
  for (let row = 0; row < count; row++) {
    const shared = normal();
    const values = Array.from({ length: 200 }, (_, k) => [`x${k + 1}`, rounded(shared + normal())]);
    yield Object.fromEntries([["y", rounded(shared + normal())], ...values]);
  }
}

function workbookOf(records) {
  const cell = (value, k, row) =>
    value === null
      ? ""
      : `<c r="${String.fromCharCode(65 + k)}${row}"${typeof value === "string" ? ' t="str"' : ""}><v>${value}</v></c>`;
  const rows = [Object.keys(records[0]), ...records.map(Object.values)].map(
    (values, i) =>
      `<row r="${i + 1}">${values.map((value, k) => cell(value, k, i + 1)).join("")}</row>`,
  );
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets><sheet name="Sales" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

export const salesFile = (count) => fileOf(`sales-${count}.csv`, () => csvOf(sales(count)));

export const wideFile = (count) => fileOf(`wide-${count}.csv`, () => csvOf(wide(count)));

export const jsonFile = (count) =>
  fileOf(`sales-${count}.json`, () => JSON.stringify([...sales(count)]));

export const workbookFile = (count) =>
  fileOf(`sales-${count}.xlsx`, () => workbookOf([...sales(count)]));
