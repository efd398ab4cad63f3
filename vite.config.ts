import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const target = ["chrome111", "firefox114", "safari16.4"];

/** The loader is handed its module, but also names the file, which would be inlined a second time. */
const loaderWithoutFile = (): Plugin => ({
  name: "loader-without-file",
  enforce: "pre",
  transform: {
    filter: { id: /build\/(sanitized\/)?core\.js$/ },
    handler: (code) => code.replace(/new URL\(.core\.wasm., ?import\.meta\.url\)/, "({})"),
  },
});

/** The engine is most of the first screen, and would otherwise wait for the scripts to come and run. */
const engineWithPage = (): Plugin => ({
  name: "engine-with-page",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /\/core-[^/]*\.wasm$/.test(file))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` },
        injectTo: "head",
      })),
});

const shared: UserConfig = {
  plugins: [loaderWithoutFile()],
  worker: { plugins: () => [loaderWithoutFile()] },
  build: { target },
};

const page: UserConfig = {
  root: at("web"),
  base: "./",
  build: { modulePreload: { polyfill: false }, chunkSizeWarningLimit: 2500 },
};

const site = mergeConfig(page, {
  plugins: [engineWithPage()],
  build: {
    outDir: at("dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: at("web/index.html"), element: at("web/app/tag.ts") },
      output: {
        // Other people's pages name element.js, so it alone has no hash.
        entryFileNames: ({ name }) =>
          name === "element" ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
} satisfies UserConfig);

// A library build inlines the WebAssembly, so the package needs no help from a bundler.
const npmPackage = (entries: Record<string, string> = {}): UserConfig => ({
  build: {
    outDir: at("dist/package"),
    lib: { entry: { index: at("web/engine/index.ts"), ...entries }, formats: ["es"] },
  },
});

/** The package on the module that scripts/sanitize.js builds. */
const sanitized = mergeConfig(npmPackage(), {
  resolve: {
    alias: [
      { find: "#core", replacement: at("build/sanitized/core.js") },
      { find: /^.*\/build\/core\.wasm/, replacement: at("build/sanitized/core.wasm") },
    ],
  },
  build: { outDir: at("build/sanitized/package") },
} satisfies UserConfig);

/** The first two modes are the quick ones. docs/building.md lists them all. */
async function configOf(mode: string): Promise<UserConfig> {
  if (mode === "production" || mode === "development") return site;
  if (mode === "package") return npmPackage();
  if (mode === "sanitized") return sanitized;
  const { asOneFile, withLicences, workingOffline } = await import("./scripts/release-plugins.js");
  if (mode === "release-package") {
    return { ...npmPackage({ element: at("web/app/element.ts") }), plugins: [withLicences()] };
  }
  if (mode === "one-file") {
    const build = { outDir: at("dist"), emptyOutDir: false };
    return mergeConfig(page, { build, plugins: [asOneFile()] });
  }
  return mergeConfig(site, { plugins: [withLicences(), workingOffline()] });
}

export default defineConfig(async ({ mode }) => mergeConfig(shared, await configOf(mode)));
