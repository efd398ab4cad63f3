// Rows that are places, in clumps. Each side finds the neighbours itself.
import { drawsOf, mixedColumns } from "../data.js";
import { methodRaces } from "../method-races.js";

function columns(rows) {
  const all = mixedColumns(rows);
  const draws = drawsOf(rows);
  const clumped = () => draws.uniform().map((u) => u + Math.sin(25 * u) / 30);
  const [lon, lat] = [clumped(), clumped()];
  const field = (i) => Math.sin(40 * lon[i]) * Math.cos(30 * lat[i]);
  return { ...all, lon, lat, y: all.y.map((y, i) => y + 3 * field(i)) };
}

const weights = (k) => `nb2listw(knn2nb(knearneigh(cbind(d$lon, d$lat), ${k})))`;
const places = (neighbors) => ({ coordinates: ["lon", "lat"], neighbors });
const model = (method, name, k) => ({
  options: { method, ...places(k) },
  rFit: (formula) => `${name}(${formula}, d, ${weights(k)}, method = "LU")`,
  question: { ours: ({ summary }) => [summary.logLik], theirs: "model$LL" },
});

export const races = methodRaces(
  {
    columns,
    formula: "y ~ x1 + x2 + x3 + group",
    packages: ["spdep", "spatialreg"],
    sizes: [100, 10_000, 100_000],
    mostRowsInR: 10_000,
  },
  {
    lag: model("spatialLag", "lagsarlm", 5),
    error: model("spatialError", "errorsarlm", 5),
    "lag, 20 neighbours": {
      ...model("spatialLag", "lagsarlm", 20),
      sizes: [10_000],
      mostRowsInR: 0,
    },
    "Moran's I and the score tests": {
      options: places(5),
      question: {
        ours: ({ moran, spatialTests }) => [moran.statistic, spatialTests.sarma.statistic],
        theirs: `W <- ${weights(5)}; c(lm.morantest(model, W)$statistic, lm.LMtests(model, W, test = "all")$SARMA$statistic)`,
      },
      sizes: [100, 10_000, 1_000_000],
    },
  },
);
