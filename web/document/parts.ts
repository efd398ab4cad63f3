import { computed, type ReadonlySignal } from "@preact/signals";

/** Reading a part of the result follows that part of `whole` alone. It cannot be spread or listed. */
export function partsOf<Whole extends object>(whole: ReadonlySignal<Whole>): Readonly<Whole> {
  const parts = new Map<PropertyKey, ReadonlySignal<unknown>>();
  return new Proxy({} as Whole, {
    get(_, key) {
      const part = parts.get(key) ?? computed(() => whole.value[key as keyof Whole]);
      parts.set(key, part);
      return part.value;
    },
  });
}
