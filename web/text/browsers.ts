/** index.html says the same to a browser that cannot run a script, and vite.config.ts builds for these. */
export const browsersNeeded =
  "Regression Explorer needs Chrome or Edge 111, Firefox 114, Safari 16.4 or later, with JavaScript and WebAssembly on.";
