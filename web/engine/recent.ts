/** The few most recently used tables or models. It disposes of those that fall out. */
export class Recent<Item extends { dispose(): void }> {
  readonly #items = new Map<string, Item>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  keys(): string[] {
    return [...this.#items.keys()];
  }

  /** The item under `key`, which `make` supplies if it is not there. */
  get(key: string, make: () => Item): Item {
    const item = this.#items.get(key) ?? make();
    this.#items.delete(key);
    this.#items.set(key, item);
    for (const [oldest, unwanted] of this.#items) {
      if (this.#items.size <= this.#capacity) break;
      unwanted.dispose();
      this.#items.delete(oldest);
    }
    return item;
  }
}
