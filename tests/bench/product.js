// This folder is a package of its own, and cannot import the product by name.
export * from "../../dist/package/index.js";
