import wasmUrl from "../../build/core.wasm?url";

/** Fetches and compiles the C++ module, whatever content type its host gives it. */
export async function compileCore(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`The engine could not be fetched (HTTP ${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}
