import type { Numbers } from "./description";

/** How heights go from left to right, in words. A wiggle of under a tenth of their range is none. */
export function courseOf(heights: Numbers): string {
  const all = Array.from(heights).filter(Number.isFinite);
  const least =
    (all.reduce((a, b) => Math.max(a, b), -Infinity) -
      all.reduce((a, b) => Math.min(a, b), Infinity)) /
    10;
  const moves: string[] = [];
  let [turn = 0] = all;
  if (!(least > 1e-12 * Math.abs(turn))) return "is level";
  for (const height of all) {
    const move = height > turn ? "rises" : "falls";
    if (move === moves.at(-1)) turn = height;
    else if (Math.abs(height - turn) > least) {
      moves.push(move);
      turn = height;
    }
  }
  return moves.length > 3 ? "rises and falls several times" : moves.join(", then ");
}
