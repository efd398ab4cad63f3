// A small cloud, and one more point that the reader moves.
import { useMemo } from "preact/hooks";
import { type ExplorerDocument, requestOf } from "../../../document/document";
import { editsOfRow } from "../../../document/moved-points";
import { simulatedDocument } from "../../../document/simulated";
import { allOf } from "../../../engine/all-of";
import type { Ask } from "../../../engine/client";
import type { Point } from "../../../plots/box";
import type { Plot } from "../../../plots/description";
import { type Handle, Handles } from "../../../plots/handles";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame } from "../../scene";

const cloud = { seed: 5, n: 15, means: [5], intercept: 4, slopes: [0.5], sd: 0.6 };
export const strayRow = cloud.n + 1;
const across = [0, 20] as const;

const editsFor = (at: Point): ExplorerDocument["edits"] => [
  { action: "addRows", count: 1 },
  ...editsOfRow(strayRow, new Map(Object.entries(at).map(([side, value]) => [side, `${value}`]))),
];

function placeIn({ edits }: ExplorerDocument): Point {
  const cell = (side: string) => Number(edits.find(({ column }) => column === side)?.texts?.[0]);
  return { x: cell("x"), y: cell("y") };
}

/** In the explorer, its points can all be dragged. */
export const withStray = (at: Point, fitting: ExplorerDocument["fitting"] = {}) => ({
  ...simulatedDocument({ ...cloud, layout: "even" }, { fitting, movingPoints: true }),
  edits: editsFor(at),
});

/** The fitted line, right across the picture. */
export async function lineOf({ model }: Ask, predictor = "x", reach: readonly number[] = across) {
  const [effect, coefficients] = await Promise.all([
    model.effect({ predictor, reach }),
    model.coefficients(),
  ]);
  const [curve] = effect.curves;
  const slope = Number(coefficients[1]?.estimate);
  return { effect, slope, path: { x: curve?.x ?? [], y: curve?.bands.estimate ?? [] } };
}

export type Line = Awaited<ReturnType<typeof lineOf>>;

/** Least squares on the cloud alone. */
export function useLineWithout(): Line | undefined {
  const { document } = useStore();
  const request = useMemo(() => requestOf({ ...document.peek(), edits: [], fitting: {} }), []);
  return useAnswer(request, (ask) => lineOf(ask)).value;
}

export async function strayOf(ask: Ask) {
  const { line, rows, contours } = await allOf({
    line: lineOf(ask),
    rows: ask.model.rows({
      columns: ["residual", "leverage", "standardized", "studentized", "cooksDistance"],
    }),
    contours: ask.model.cookContours(),
  });
  const own = (values: Float64Array) => Number(values.at(-1));
  return {
    line,
    rows,
    contours,
    residual: own(rows.residual),
    leverage: own(rows.leverage),
    studentized: own(rows.studentized),
    cook: own(rows.cooksDistance),
  };
}

interface StrayFrameProps {
  fit: Line | undefined;
  /** Drawn dashed, under this name. */
  rival: Line | undefined;
  rivalName?: string;
  moves?: Handle["moves"];
}

export function StrayFrame({ fit, rival, rivalName = "without it", moves }: StrayFrameProps) {
  const store = useStore();
  const plot = useMemo((): Plot | undefined => {
    if (!fit || !rival) return undefined;
    const { x, y } = fit.effect;
    return {
      summary: `${cloud.n} points that rise along a line, and one more that can be moved. The fitted line is solid, and the line named “${rivalName}” is dashed.`,
      x: { title: "x", domain: across },
      y: { title: "y", domain: [0, 18] },
      layers: [
        { mark: "line", role: "guide", ...rival.path, label: rivalName },
        { mark: "points", x, y, rows: Int32Array.from(x, (_, i) => i + 1) },
        { mark: "line", ...fit.path },
      ],
    };
  }, [fit, rival]);
  const handle: Handle = {
    ...placeIn(store.document.value),
    label: "The extra point",
    look: "dot",
    group: 1,
    moves,
    step: { x: 0.1, y: 0.1 },
    onMove: (to) => store.preview({ edits: editsFor(to) }),
    onEnd: () => store.commit(),
    onCancel: () => store.abandon(),
  };
  return <Frame plot={plot}>{plot && <Handles handles={[handle]} />}</Frame>;
}
