// tsconfig.json stops at ES2022, since Firefox 114 lacks `toSorted` and its kin. These it has.
interface ReadonlyArray<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
