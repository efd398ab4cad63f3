import fc from "fast-check";
import { expect, test } from "vitest";

import { RowSet } from "../../web/plots/row-set";

test("a set of rows lists each once, in order", () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 30 })), (rows) => {
    const distinct = [...new Set(rows)].sort((a, b) => a - b);
    expect([new RowSet(rows).size, ...new RowSet(rows)]).toEqual([distinct.length, ...distinct]);
  });
  fc.assert(property, { seed: 1 });
});
