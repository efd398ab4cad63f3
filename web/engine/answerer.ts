// Answers queries from a cache of tables and models. Losing the cache loses nothing.
import { type Core, type Message, unwrap } from "./core.js";
import { Model } from "./model.js";
import { unpacked } from "./packed-columns.js";
import { parseTable, type ReadProgress } from "./reading.js";
import { Recent } from "./recent.js";
import { Refusal } from "./refusal.js";
import { viewOf } from "./report.js";
import type { DataSource, Query } from "./request.js";
import { emptyTableOf, type SavedModel } from "./saved-model.js";
import { Table } from "./table.js";

/** An Error would lose its fields on the way between threads. */
export type Reply =
  { value: unknown } | { refusal: Message; hasSubject: boolean } | { needsSource: true };

export class Answerer {
  readonly #core: Core;
  #holders = 1;
  /** Each explorer on the page has room for what it shows, so that none pushes another's out. */
  readonly #room = () => this.#holders + 2;
  readonly #sources = new Recent<Table>(this.#room);
  readonly #edited = new Recent<Table>(this.#room);
  readonly #arranged = new Recent<Table>(this.#room);
  readonly #models = new Recent<Model>(this.#room);
  /** The model that each rowless source stands for. */
  readonly #saved = new WeakMap<Table, SavedModel>();

  constructor(core: Core) {
    this.#core = core;
  }

  async answer(query: Query, source?: DataSource, onProgress?: ReadProgress): Promise<Reply> {
    const key = String(query.sourceId);
    this.#holders = Math.max(1, query.holders);
    let subject: Table | Model | undefined;
    try {
      if (query.subject === "core")
        return { value: unwrap(Reflect.get(this.#core, query.member)(query.input)) };
      const read = source && (await this.#read(source, onProgress));
      if (!read && !this.#sources.keys().includes(key)) return { needsSource: true };
      subject = this.#subjectOf(
        query,
        this.#sources.get(key, () => read as Table),
      );
      const asked = query.subject === "view" ? viewOf(subject as Model) : subject;
      const member: unknown = Reflect.get(asked, query.member);
      return { value: typeof member === "function" ? member.call(asked, query.input) : member };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { kind, message, span, suggestion } = error;
      return { refusal: { kind, message, span, suggestion }, hasSubject: subject !== undefined };
    }
  }

  /** Frees all that was made from these sources. Every key starts with its source's id. */
  forget(sourceIds: ReadonlySet<number>): void {
    for (const cache of [this.#models, this.#arranged, this.#edited, this.#sources]) {
      cache.forget((key) => sourceIds.has(Number.parseInt(key, 10)));
    }
  }

  async #read(source: DataSource, onProgress?: ReadProgress): Promise<Table> {
    if (source.kind === "model") {
      const table = emptyTableOf(this.#core, source.model);
      this.#saved.set(table, source.model);
      return table;
    }
    if (source.kind !== "text") {
      const table =
        source.kind === "packed"
          ? await unpacked(source)
          : source.kind === "columns"
            ? source.table
            : {};
      return new Table(this.#core, unwrap(this.#core.tableOf(table)));
    }
    const { text } = source.file;
    const file = { ...source.file, text: typeof text === "string" ? text : await text.text() };
    return parseTable(this.#core, file, source.options, onProgress);
  }

  #subjectOf(query: Query, read: Table): Table | Model {
    const { subject, edits = [], arrangement = {}, formula = "", options = {} } = query;
    const { sourceId, simulation } = query;
    const sourceKey = `${sourceId} ${JSON.stringify(simulation)}\n`;
    const draw = () => new Table(this.#core, unwrap(this.#core.simulatedTable(simulation ?? {})));
    const source = simulation ? this.#edited.get(sourceKey, draw) : read;
    if (subject === "source") return source;

    // One line for each edit, so that a table with fewer of them has a key that starts this one.
    const editedKey = sourceKey + edits.map((line) => `${JSON.stringify(line)}\n`).join("");
    const edited = this.#edited.get(editedKey, () => {
      const earlier = this.#edited.keys().findLast((key) => editedKey.startsWith(key));
      if (earlier === undefined) return source.edited(edits);
      const done = earlier.split("\n").length - 2;
      return this.#edited.get(earlier, () => source).edited(edits.slice(done));
    });
    if (subject === "edited") return edited;

    const tableKey = editedKey + JSON.stringify(arrangement);
    const table = this.#arranged.get(tableKey, () => edited.arranged(arrangement));
    if (subject === "table") return table;

    const modelKey = tableKey + JSON.stringify([formula, options]);
    const saved = this.#saved.get(source);
    const model = this.#models.get(modelKey, () =>
      saved
        ? Model.restored(this.#core, saved, options.level)
        : Model.fitted(table, formula, options),
    );
    const { response } = query;
    if (!response || !model.offers.includes("severalResponses")) return model;
    return this.#models.get(`${modelKey}${response}`, () => model.forResponse(response));
  }
}
