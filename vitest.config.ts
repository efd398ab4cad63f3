import { defineConfig } from "vitest/config";

// Tests import "regression-explorer" by name, and so get the built package.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    server: { deps: { external: [/dist\/package/] } },
  },
});
