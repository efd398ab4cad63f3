import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig, mergeConfig } from "vitest/config";

// Tests import "regression-explorer" by name, and so get the built package.
const usual = defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    // One fewer, the default, would leave one of two cores idle.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    server: { deps: { external: [/(dist|sanitized)\/package/] } },
  },
});

// For scripts/sanitize.js. The sanitizers have an allocator of their own, and are many times slower.
const sanitized = defineConfig({
  test: {
    alias: {
      "regression-explorer": fileURLToPath(new URL("build/sanitized/package", import.meta.url)),
    },
    exclude: [...configDefaults.exclude, "tests/api/memory.test.js"],
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});

export default defineConfig(({ mode }) =>
  mode === "sanitized" ? mergeConfig(usual, sanitized) : usual,
);
