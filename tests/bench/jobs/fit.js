// A fit with standard errors, against summary(lm()) and the bare solver beneath it.
import { drawsOf, normalColumns } from "../data.js";
import { fitRace } from "../fit-race.js";
import { rSides } from "../r-peers.js";

const bare = "native R .lm.fit";
const plain = [
  [100, 10],
  [10_000, 10],
  [1_000_000, 10, { webR: 20, [bare]: 3 }],
  [100_000, 100, { webR: 10, [bare]: 4 }],
  [5000, 999],
];

/** Its matrix is ready, and it gives no standard errors, so the clock does not run for those. */
function withBareSolver(race) {
  const setup = `X <- cbind(1, as.matrix(d[-1])); y <- d$y
    errors <- coef(summary(lm(y ~ 0 + X)))[, 2]`;
  async function sides() {
    const all = await race.sides();
    const options = { engines: ["native R"], label: ".lm.fit", setup };
    return [...all, ...rSides(all[1].columns, "c(.lm.fit(X, y)$coefficients, errors)", options)];
  }
  return race.target ? { ...race, sides } : race;
}

/** Each changes the tenth predictor or the response, so that double precision is too little. */
const hard = {
  "nearly collinear": (d, draws) => ({ x10: draws.nearly(d.x1, 1e-5) }),
  aliased: (d) => ({ x10: d.x1.map((x, i) => x - d.x2[i]) }),
  exact: (d) => ({ y: d.x1.map((x, i) => 1 + 2 * x - d.x2[i]) }),
  "two timestamps": (_, draws) => {
    const x9 = draws.timestamps();
    return { x9, x10: draws.nearly(x9, 1000) };
  },
};

function hardRace([name, change], rows) {
  const columns = () => {
    const all = normalColumns(rows, 10);
    return { ...all, ...change(all, drawsOf(rows, 0.1)) };
  };
  // The other estimates of an exact fit are rounding in R.
  const question = name === "exact" && {
    ours: ({ coefficients }) => coefficients.slice(0, 3).map(({ estimate }) => estimate),
    theirs: "coef(summary(model))[1:3, 1]",
  };
  return fitRace({
    title: `10 predictors, ${name}`,
    ...{ rows, columns, formula: "y ~ .", question: question || undefined },
    tolerance: { relative: 1e-5, reason: "R's QR works in double precision." },
    ...(rows === 1_000_000 && { target: { webR: 3 } }),
  });
}

export const races = [
  ...plain.map(([rows, predictors, target]) => {
    const columns = () => normalColumns(rows, predictors);
    const title = `${predictors} predictors`;
    return withBareSolver(fitRace({ title, rows, target, columns, formula: "y ~ ." }));
  }),
  ...Object.entries(hard).flatMap((entry) => [10_000, 1_000_000].map((n) => hardRace(entry, n))),
];
