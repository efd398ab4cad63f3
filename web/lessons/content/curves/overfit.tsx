// Polynomials are fitted to half of a sample, and judged on the other half.
import { least, range } from "d3-array";
import { useMemo } from "preact/hooks";
import type { ExplorerDocument } from "../../../document/document";
import { simulatedDocument } from "../../../document/simulated";
import type { Layer, Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Beside } from "../../beside";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";
import { degreeOf, polynomial } from "./polynomial";

const n = 28;
const degrees = range(1, 13);
const rows = range(1, n + 1);
// Every other row, mirrored, so that the halves are equal and both ends are fitted.
const heldOut = rows.filter((row) => Math.min(row, n + 1 - row) % 2 === 0);
const fitted = rows.filter((row) => !heldOut.includes(row));
const halves = ["fitted", "held out"];

// Raw powers mean the same on both halves, so one half's coefficients can be tried on the other.
const formulaOf = (degree: number) => polynomial("y", "x", degree, ", raw = TRUE");

export const halfHeldOut = () =>
  simulatedDocument(
    {
      seed: 16,
      n,
      layout: "even",
      means: [0],
      spreads: [1],
      slopes: [1],
      intercept: 5,
      curvature: -1.5,
      sd: 1,
    },
    { formula: formulaOf(1), excluded: heldOut },
  );

async function errorsOf(document: ExplorerDocument) {
  const errors = degrees.map(async (degree) => {
    const formula = formulaOf(degree);
    const { model } = askOf({ ...document, formula });
    const coefficients = (await model.coefficients()).map(({ estimate }) => estimate ?? 0);
    const [own, other] = await Promise.all([
      model.sumsOfSquares(),
      askOf({ ...document, formula, excluded: fitted }).model.guess({ coefficients }),
    ]);
    return { degree, training: own.residual, heldOut: other.sse };
  });
  const { columns } = await askOf({ ...document, excluded: fitted }).table.points({
    columns: ["x", "y"],
  });
  return { errors: await Promise.all(errors), others: columns };
}

type Errors = Awaited<ReturnType<typeof errorsOf>>["errors"];

function errorPlot(errors: Errors, degree: number): Plot {
  const x = errors.map((error) => error.degree);
  const paths = (["training", "heldOut"] as const).flatMap((half, group): Layer[] => {
    const y = errors.map((error) => error[half]);
    return [{ mark: "line", group, x, y }, spots(x, y, group)];
  });
  return {
    summary:
      "The sum of squared misses against the degree, for the fitted and the held-out points.",
    x: { title: "Degree", include: [0] },
    y: { title: "Sum of squares, log scale", scale: "log" },
    legend: { title: "Points", levels: halves },
    layers: [{ mark: "marker", role: "guide", x: degree }, ...paths],
  };
}

export function Overfit() {
  const store = useStore();
  const document = store.document.value;
  const { simulation, formula } = document;
  const { value: whole } = useAnswer("table", () => errorsOf(document));
  const { value: shown } = useAnswer("model", async (ask) => ({
    degree: degreeOf(formula),
    fit: await fittedOf(ask),
  }));
  const plots = useMemo((): Plot[] => {
    if (!whole || !shown) return [];
    const { x, y, layers } = fittedPlot(shown.fit, document);
    const summary = `A polynomial of degree ${shown.degree}, with the points that it was fitted to and those held out.`;
    const [across = [], up = []] = whole.others;
    return [
      { summary, x, y: { ...y, domain: [-3, 11] }, layers: [...layers, spots(across, up, 1)] },
      errorPlot(whole.errors, shown.degree),
    ];
  }, [whole, shown]);
  const here = whole?.errors.find(({ degree }) => degree === shown?.degree);
  const best = whole && least(whole.errors, (error) => error.heldOut);
  return (
    <Scene
      wide
      intro={
        <p>
          A <em>polynomial</em> adds columns for <var>x</var>², <var>x</var>³ and so on, up to its
          degree. These points are a parabola plus noise. The curve is fitted to the dots alone, and
          the triangles are held out to test it. Raise the degree.
        </p>
      }
      picture={
        <Beside>
          {plots.map((plot) => (
            <Frame plot={plot} hold="steady" />
          ))}
        </Beside>
      }
      controls={
        <>
          <Dial
            label="Degree"
            min={1}
            max={degrees.length}
            step={1}
            value={degreeOf(formula)}
            onChange={(degree) => store.preview({ formula: formulaOf(degree) })}
          />
          <button
            type="button"
            onClick={() =>
              store.change({ simulation: { ...simulation, sample: simulation.sample + 1 } })
            }
          >
            New sample
          </button>
        </>
      }
      readouts={
        here && [
          ["Squares, fitted points", formatNumber(here.training, 3)],
          ["Squares, held-out points", formatNumber(here.heldOut, 3)],
        ]
      }
      notice={
        here &&
        best && (
          <p>
            A higher degree can only fit the dots more closely. In this sample the triangles are
            predicted best at degree <N value={best.degree} />.{" "}
            {here.degree < best.degree
              ? "So far, there is still something to gain by bending."
              : "Past that, the curve is chasing noise that new points do not share. That is overfitting, and held-out points expose it."}
          </p>
        )
      }
    />
  );
}
