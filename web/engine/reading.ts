import { type Core, unwrap } from "./core.js";
import { Table } from "./table.js";

export interface ReadOptions {
  name?: string;
}

/** Reads a table from text. */
export function parseTable(core: Core, text: string, _options: ReadOptions = {}): Table {
  return new Table(core, unwrap(core.readTable(new TextEncoder().encode(text))));
}
