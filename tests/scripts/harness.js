// Writes the product's scripts, runs them all in one R and one Python, and compares the numbers.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fit } from "regression-explorer";
import { beforeAll, describe, expect, test } from "vitest";
import { newDocument, requestOf } from "../../web/document/document";
import { writeScript } from "../../web/export/code/write";

const programs = {
  r: [process.env.RSCRIPT ?? "Rscript", "run.R"],
  python: [process.env.PYTHON ?? "/usr/bin/python3", "run.py"],
};

/** The worker's interface, over a table or model in this thread. */
const asked = (make) =>
  new Proxy(
    {},
    {
      get: (_, key) => async (input) => {
        const subject = await make();
        return typeof subject[key] === "function" ? subject[key](input) : subject[key];
      },
    },
  );

function run(language, scripts) {
  const folder = mkdtempSync(join(tmpdir(), "scripts-"));
  const pathOf = (i) => join(folder, `${i}.${language}`);
  for (const [i, script] of scripts.entries()) writeFileSync(pathOf(i), script);
  const [program, runner] = programs[language];
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  execFileSync(program, [join(import.meta.dirname, runner), folder], { env });
  const outputs = scripts.map((_, i) => readFileSync(`${pathOf(i)}.out`, "utf8"));
  rmSync(folder, { recursive: true });
  return outputs;
}

/** By size, since patsy puts the terms in an order of its own. */
const sorted = (values) =>
  Array.from(values)
    .filter((value) => value !== null && !Number.isNaN(value))
    .sort((a, b) => a - b);

/** What a method's writer leaves: `estimates`, `fitted_values`, or both. */
export function fitChecks(model, script) {
  const column = (key) => model.coefficients.map((row) => row[key]);
  const leaves = (name) => new RegExp(`^${name} (<-|=)`, "m").test(script);
  const errors = sorted(column("stdError")).filter((error) => error > 0);
  const columnCheck = (k, expected) => ({
    r: `as.matrix(estimates)[, ${k + 1}]`,
    python: `np.asarray(estimates)[:, ${k}]`,
    expected,
    // As in the reference corpus, an estimate near 0 is measured against a standard error.
    floor: errors[0] ?? Math.max(...sorted(expected).map(Math.abs)),
  });
  const fitted = leaves("fitted_values") && model.rows({ columns: ["fitted"] }).fitted;
  return [
    leaves("estimates") && columnCheck(0, column("estimate")),
    leaves("estimates") && errors.length > 0 && columnCheck(1, errors),
    fitted && {
      r: "fitted_values",
      python: "fitted_values",
      expected: fitted,
      floor: Math.max(...fitted.map(Math.abs)),
    },
  ].filter(Boolean);
}

async function prepared(language, { table, settings, checks = fitChecks }) {
  const document = newDocument({ kind: "example", id: "mtcars" }, settings);
  const source = await table();
  const arranged = (other) => source.arranged(requestOf(other).arrangement);
  async function modelOf(other) {
    const model = await fit(arranged(other), other.formula, requestOf(other).options);
    return model.responses ? model.response(model.responses[other.shownResponse]) : model;
  }
  const askOf = (other) => ({
    table: asked(() => arranged(other)),
    model: asked(() => modelOf(other)),
  });
  const script = await (await writeScript(language, document, askOf)).text();
  const all = await checks(await modelOf(document), script);
  const own = all.filter((check) => check[language]);
  const listed = own.map((check) => check[language]).join(", ");
  const last = language === "r" ? `checked <- list(${listed})` : `checked = [${listed}]`;
  return { script: `${script}${last}\n`, checks: own };
}

function expectMatch({ script, checks }, output, tolerance) {
  expect(output, script).not.toMatch(/^!/);
  if (checks.length === 0) expect(script).toMatch(/has no equivalent/);
  for (const [i, { expected, floor = 0 }] of checks.entries()) {
    const [ours, theirs] = [expected, output.split("\n")[i].split(" ").map(Number)].map(sorted);
    const scale = (k) => Math.max(Math.abs(ours[k]), floor);
    const close = (value, k) => Math.abs(value - ours[k]) <= tolerance * scale(k);
    const settled = theirs.map((value, k) => (close(value, k) ? ours[k] : value));
    expect(settled, script).toEqual(ours);
  }
}

/**
 * A test in each language for each of `cases`: `{ name, table(), settings, tolerance, checks }`.
 * `checks(model, script)` gives `{ r, python, expected }`: an expression in each language to work
 * out after the script, and the product's numbers. `only` names a case's one language.
 */
export function checkScripts(cases) {
  const wanted = cases.filter(({ name }) => new RegExp(process.env.ONLY ?? "").test(name));
  describe.each(Object.keys(programs))("in %s", (language) => {
    const own = wanted.filter(({ only = language }) => only === language);
    const written = [];
    let outputs;
    beforeAll(async () => {
      for (const each of own) written.push(await prepared(language, each).catch((error) => error));
      outputs = run(
        language,
        written.map(({ script = "" }) => script),
      );
    });
    for (const [i, { name, tolerance = 1e-7 }] of own.entries()) {
      test(name, () => {
        if (written[i] instanceof Error) throw written[i];
        expectMatch(written[i], outputs[i], tolerance);
      });
    }
  });
}
