import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

// These need Firefox, which npm test does not.
export default defineConfig({ test: { ...usual.test, include: ["tests/firefox/*.check.js"] } });
