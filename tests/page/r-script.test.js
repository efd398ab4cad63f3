// Runs exported scripts in R, which npm test does not need. Set RSCRIPT to the program to run.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fit, readTable } from "regression-explorer";
import { describe, expect, test } from "vitest";
import { rFile } from "../../web/views/export/files";

const reference = join(import.meta.dirname, "../reference");
const cases = ["ols", "formula"]
  .flatMap((topic) =>
    readdirSync(join(reference, "cases", topic)).map((file) =>
      join(reference, "cases", topic, file),
    ),
  )
  .map((path) => JSON.parse(readFileSync(path, "utf8")))
  .filter(({ formula }) => formula);

/** The worker's interface, over a table or model in this thread. */
const asked = (subject) =>
  new Proxy(
    {},
    {
      get: (_, key) => async (input) =>
        typeof subject[key] === "function" ? subject[key](input) : subject[key],
    },
  );

async function expectSameInR(table, formula, options = {}) {
  const model = await fit(table, formula, options);
  const script = await (
    await rFile({ formula, level: 0.95, ...options }, { table: asked(table), model: asked(model) })
  ).text();
  const input = `${script}cat("\\n", sprintf("%.15g", coef(summary(model))[, 1:2]))`;
  const output = execFileSync(process.env.RSCRIPT, ["-"], {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  const theirs = output.trim().split("\n").at(-1).trim().split(" ").map(Number);
  const ours = ["estimate", "stdError"].flatMap((key) => model.coefficients.map((row) => row[key]));
  // As in the reference corpus, an estimate near 0 is measured against its standard error.
  const scale = (i) => Math.max(Math.abs(ours[i]), ours[i + model.coefficients.length] ?? 0);
  expect(theirs.map((value, i) => (value - ours[i]) / scale(i))).toEqual(
    ours.map(() => expect.closeTo(0, 7)),
  );
}

describe.skipIf(!process.env.RSCRIPT)("R gives the same fit from the exported script", () => {
  test.each(cases)("$formula", async ({ data, formula, options }) => {
    await expectSameInR(
      await readTable(readFileSync(join(reference, "data", data))),
      formula,
      options,
    );
  });

  test("with awkward names, dates, a reference level and rows set aside", async () => {
    const levels = ['"say ""a"""', "back\\slash", "Zürich"];
    const rows = Array.from({ length: 24 }, (_, i) =>
      [
        (i * 37) % 11,
        i === 3 ? "" : (i * i) % 7,
        levels[i % 3],
        `2024-03-${String(i + 1).padStart(2, "0")}`,
        (i * 5) % 13,
      ].join(),
    );
    const read = await readTable(["m²,a`b); stop(,if,day,größe", ...rows].join("\n"));
    const table = read.arranged({
      references: [{ column: "if", level: "back\\slash" }],
      excluded: [2],
      filter: "größe != 5",
    });
    await expectSameInR(table, "größe ~ . + I(m²^2)");
    await expectSameInR(table, 'größe ~ I(day > "2024-03-10") + day');
  });
});
