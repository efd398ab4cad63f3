let known: boolean | undefined;

/** Whether the browser gives the WebGL 2 that three.js needs. Asks once, without loading it. */
export function hasWebGl(): boolean {
  if (known === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    known = context !== null;
  }
  return known;
}
