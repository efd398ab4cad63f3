import { expect, test } from "vitest";
import { attempt } from "../../scripts/commands.js";

test("a TypeScript program gets real types from the built package", () => {
  const compiled = attempt("tsc", ["--project", "tests/api/consumer"], { capture: true });
  expect(compiled).toEqual({ succeeded: true, output: "" });
});
