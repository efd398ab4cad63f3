// A fit with standard errors, against summary(lm()).
import { normalColumns, sizeText } from "../data.js";
import { fitRace } from "../fit-race.js";

const sizes = [
  [100, 3],
  [10_000, 10],
  [1_000_000, 10],
  [100_000, 100],
];

export async function* races(peers) {
  for (const size of sizes) {
    yield* fitRace(peers, {
      title: sizeText(...size),
      columns: normalColumns(...size),
      formula: "y ~ .",
    });
  }
}
