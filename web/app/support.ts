// Whether this browser has what the oldest supported ones were the first to have.

/** A module of one function: `try (drop (i8x16.splat (i32.const 0))) catch_all end`. */
const simdAndExceptions = Uint8Array.from(
  atob("AGFzbQEAAAABBAFgAAADAgEACg0BCwAGQEEA/Q8aGQsL"),
  (byte) => byte.charCodeAt(0),
);

export const isSupported =
  typeof WebAssembly === "object" &&
  WebAssembly.validate(simdAndExceptions) &&
  "adoptedStyleSheets" in document &&
  "CompressionStream" in window &&
  CSS.supports("(container-type: size) and (color: color-mix(in srgb, red, blue))");
