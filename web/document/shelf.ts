/** A piece of the user's work that the browser keeps. */
export interface KeptWork {
  id: string;
  title: string;
  formula: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** What a host page offers the element for seeing and clearing kept work. */
export interface Shelf {
  /** The latest first. It rejects where the browser offers no storage. */
  list(): Promise<KeptWork[]>;
  open(id: string): Promise<void>;
  remove(ids: string[]): Promise<void>;
}
