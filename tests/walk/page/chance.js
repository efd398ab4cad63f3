/** Seeded choices, from the minimal standard generator of Park and Miller. */
export function chanceFrom(seed) {
  const modulus = 2 ** 31 - 1;
  let state = ((seed * 2654435761) % (modulus - 1)) + 1;
  function uniform() {
    state = (state * 48271) % modulus;
    return state / modulus;
  }
  const below = (count) => Math.floor(uniform() * count);
  function weighted(items, weightOf) {
    let left = uniform() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }
  return { uniform, below, weighted, pick: (items) => items[below(items.length)] };
}
