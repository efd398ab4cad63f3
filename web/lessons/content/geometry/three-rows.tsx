// The lesson's data: three rows, whose y the reader moves.
import { useMemo } from "preact/hooks";
import { newDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import { textSource } from "../../../engine/request";
import type { Plot } from "../../../plots/description";
import { Handles } from "../../../plots/handles";
import { LinkedFigure } from "../../../views/linking";
import { useStore } from "../../../views/store";
import { settled } from "../../matrix";
import { Frame } from "../../scene";

export const ones = [1, 1, 1];
export const xs = [0, 2, 4];
const firstYs = [5, 6, 1];
export const movement = { min: 0, max: 6, step: 0.5 };
/** It holds every fit to such values. */
export const domain = [-1, 7] as const;

const source = textSource(
  "Three rows",
  ["x,y", ...xs.map((x, i) => `${x},${firstYs[i]}`)].join("\n"),
);

export const threeRows = () => newDocument(source, { formula: "y ~ x" });

/** The three values of y, and a way to preview a change to one. */
export function useResponse() {
  const store = useStore();
  const ys = store.document.value.edits[0]?.texts?.map(Number) ?? firstYs;
  function move(index: number, to: number) {
    const within = Math.max(movement.min, Math.min(to, movement.max));
    const texts = ys.map((y, i) => String(i === index ? within : y));
    store.preview({ edits: [{ action: "setCells", column: "y", rows: [1, 2, 3], texts }] });
  }
  return [ys, move] as const;
}

export async function projectionOf({ model }: Ask) {
  const [rows, coefficients, sums] = await Promise.all([
    model.rows({ columns: ["response", "fitted", "residual"] }),
    model.coefficients(),
    model.sumsOfSquares(),
  ]);
  return {
    y: Array.from(rows.response),
    fitted: Array.from(rows.fitted),
    residual: Array.from(rows.residual),
    b: coefficients.map(({ estimate }) => settled(estimate)),
    sse: settled(sums.residual),
    ssr: settled(sums.regression),
    sst: settled(sums.total),
  };
}

interface ScatterProps {
  /** The data, and a line's height at each row. */
  y?: number[];
  line?: number[];
  isMovable?: boolean;
}

export function Scatter({ y, line, isMovable }: ScatterProps) {
  const store = useStore();
  const [ys, move] = useResponse();
  const plot = useMemo((): Plot | undefined => {
    if (!y || !line) return undefined;
    return {
      summary: "Scatterplot of the three rows, with a line and the gaps from it.",
      x: { title: "x", domain: [-0.6, 4.6] },
      y: { title: "y", domain },
      layers: [
        { mark: "points", x: xs, y, fitted: line, rows: Int32Array.of(1, 2, 3) },
        { mark: "line", x: xs, y: line },
      ],
    };
  }, [y, line]);
  const handles = xs.map((x, index) => ({
    x,
    y: ys[index] ?? NaN,
    label: `y of row ${index + 1}`,
    moves: "y" as const,
    colour: "var(--dot)",
    step: { y: movement.step },
    onMove: (to: { y: number }) => move(index, to.y),
    onEnd: () => store.commit(),
  }));
  return (
    <Frame>
      {plot && (
        <LinkedFigure plot={plot}>{isMovable && <Handles handles={handles} />}</LinkedFigure>
      )}
    </Frame>
  );
}
