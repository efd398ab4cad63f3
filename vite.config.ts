import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const target = ["chrome111", "firefox114", "safari16.4"];

const site: UserConfig = {
  root: at("web"),
  base: "./",
  build: {
    target,
    outDir: at("dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2500,
  },
};

// A library build inlines the WebAssembly, so the package needs no help from a bundler.
const npmPackage: UserConfig = {
  build: {
    target,
    outDir: at("dist/package"),
    lib: { entry: at("web/engine/index.ts"), formats: ["es"], fileName: "index" },
  },
};

export default defineConfig(({ mode }) => (mode === "package" ? npmPackage : site));
