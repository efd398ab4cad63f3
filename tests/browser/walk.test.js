// A seeded random walk through the page's controls. docs/browsers.md says how to make it long.
import { expect, test } from "vitest";
import { walk } from "../walk/walk.js";
import { useBrowser } from "./suite.js";

const browser = useBrowser(process.env.WALK_WEBGL ? [] : ["--disable-3d-apis"]);
const seeds = (process.env.WALK_SEEDS ?? "1").split(",").map(Number);
const steps = Number(process.env.WALK_STEPS ?? 60);

test.each(seeds)(
  "a walk from seed %i shows no error, no missing number and no stale result",
  { timeout: 60_000 + 3000 * steps },
  async (seed) => {
    const { faults, comparisons } = await walk(browser, seed, steps);
    expect(faults.length, faults.join("\n\n")).toBe(0);
    expect(comparisons).toBeGreaterThan(steps / 10);
  },
);
