import type { Numbers } from "./description";
import { doubles } from "./domain";

/** Their multiples spread evenly over a unit, and neither's fall in step with the other's. */
const turns = { x: 0.618033988749895, y: 0.754877666246693 };

/** Each value moved within a stretch `reach` long, and always alike for its row. */
export function jittered(values: Numbers, rows: Int32Array, reach: number, side: "x" | "y") {
  const moved = doubles(values).slice();
  const turn = turns[side];
  for (let index = 0; index < moved.length; index++) {
    const wound = Number(rows[index]) * turn;
    moved[index] = Number(moved[index]) + reach * (wound - Math.floor(wound) - 0.5);
  }
  return moved;
}
