// What a plot draws, as tables. Rows are made only when they are asked for.
import type {
  Axis,
  Layer,
  Numbers,
  Places,
  Plot,
  PointsLayer,
  SolidMark,
  SurfacePlot,
} from "../plots/description";
import type { ResultCell } from "./results";

export interface PlotTable {
  title: string;
  headings: string[];
  count: number;
  rowAt(index: number): ResultCell[];
}

type Column = [heading: string, cell: (index: number) => ResultCell];

/** A place on an axis as its reader knows it: a level, a named place, a day or a number. */
export function cellOn({ scale, levels, ticks }: Axis, value: number | undefined): ResultCell {
  if (value === undefined || Number.isNaN(value)) return null;
  if (scale === "category") return levels?.[Math.round(value)] ?? null;
  if (scale === "date")
    return new Date(value * 864e5).toJSON()?.replace(/T00:00:00.*|\.\d+Z/, "") ?? null;
  return ticks?.find((tick) => tick.value === value)?.label ?? value;
}

const on = (axis: Axis, values: Numbers, heading = axis.title || "Place"): Column => [
  heading,
  (i) => cellOn(axis, values[i]),
];

/** It leaves out the NaNs in `drawn`, which only break a line. */
function tableOf(title: string, drawn: Numbers, columns: (Column | undefined)[]): PlotTable {
  const kept = new Int32Array(drawn.length).map((_, i) => i).filter((i) => !Number.isNaN(drawn[i]));
  const shown = columns.filter((column) => column !== undefined);
  return {
    title,
    headings: shown.map(([heading]) => heading),
    count: kept.length,
    rowAt: (index) => shown.map(([, cell]) => cell(kept[index] ?? 0)),
  };
}

const roleNames = {
  fit: "Line",
  smooth: "Smooth curve",
  guide: "Guide",
  path: "Path",
  trace: "Samples’ fits",
  truth: "Truth",
  hit: "Intervals that hold",
  miss: "Intervals that miss",
  confidence: "Confidence band",
  prediction: "Prediction band",
  region: "Region",
  outline: "Outline",
  wash: "Tinted area",
  tail: "Shaded tail",
  arrow: "Arrow",
  relief: "Surface",
};

const markNames = {
  points: "Points",
  line: "Line",
  misses: "Gaps",
  band: "Band",
  intervals: "Intervals",
  area: "Region",
  marker: "Marker",
  rule: "Guide",
  bars: "Bars",
  tiles: "Tiles",
  surface: "Surface",
  facet: "Flat shape",
  rightAngle: "Right angle",
};

/** Such as "Confidence band for Gentoo". */
export function nameOf(layer: Layer | SolidMark, legend?: Plot["legend"]): string {
  const kind = "role" in layer && layer.role ? roleNames[layer.role] : markNames[layer.mark];
  if ("label" in layer && layer.label) return `${kind} “${layer.label}”`;
  const level = "group" in layer && typeof layer.group === "number" && legend?.levels[layer.group];
  return level ? `${kind} for ${level}` : kind;
}

const rowColumn = (rows: Int32Array): Column => ["Row", (i) => String(rows[i])];

function pointColumns({ x, y, legend }: Plot, layer: PointsLayer) {
  const { groups, fitted, weights } = layer;
  return [
    rowColumn(layer.rows),
    on(x, layer.x),
    on(y, layer.unspread ?? layer.y, layer.adjusted),
    groups && legend && on({ ...legend, scale: "category" }, groups),
    fitted && on(y, fitted, "Joined to"),
    weights && on({ title: "Weight" }, weights),
  ];
}

function layerTable(plot: Plot, layer: Layer): PlotTable | undefined {
  const { x, y } = plot;
  const name = nameOf(layer, plot.legend);
  const ends = (axis: Axis, { low, high }: Record<"low" | "high", Numbers>) => [
    on(axis, low, "Low"),
    on(axis, high, "High"),
  ];
  switch (layer.mark) {
    case "points":
      return tableOf(name, layer.y, pointColumns(plot, layer));
    case "line":
    case "area":
      return tableOf(name, layer.y, [on(x, layer.x), on(y, layer.y)]);
    case "misses":
      return tableOf(name, layer.y, [on(x, layer.x), on(y, layer.y), on(y, layer.to, "Joined to")]);
    case "band":
      return tableOf(name, layer.low, [on(x, layer.x), ...ends(y, layer)]);
    case "intervals":
      return layer.flat
        ? tableOf(name, layer.x, [on(y, layer.y), on(x, layer.x), ...ends(x, layer)])
        : tableOf(name, layer.y, [on(x, layer.x), on(y, layer.y), ...ends(y, layer)]);
    case "bars": {
      const across =
        x.scale === "category"
          ? [
              on(
                x,
                Array.from(layer.from, (from, i) => (from + Number(layer.to[i])) / 2),
              ),
            ]
          : [on(x, layer.from, `${x.title} from`), on(x, layer.to, "To")];
      return tableOf(name, layer.height, [...across, on(y, layer.height)]);
    }
    case "tiles": {
      const { tiles } = layer;
      const headings = Object.keys(tiles[0]?.cells ?? {});
      return {
        title: name,
        headings,
        count: tiles.length,
        rowAt: (i) => Object.values(tiles[i]?.cells ?? {}),
      };
    }
    default:
      return undefined;
  }
}

function solidTables(plot: SurfacePlot): PlotTable[] {
  const { points, surface, marks = [] } = plot;
  const columns = ({ x, y, z }: Places) => [on(plot.x, x), on(plot.z, z), on(plot.y, y)];
  const grid = ({ x, y, z }: Places): Places => ({
    x: Array.from(y, (_, i) => Number(x[i % x.length])),
    z: Array.from(y, (_, i) => Number(z[Math.floor(i / x.length)])),
    y,
  });
  return [
    points &&
      tableOf("Points", points.y, [
        rowColumn(points.rows),
        ...columns(points),
        points.fitted && on(plot.y, points.fitted, "Joined to"),
      ]),
    surface && tableOf("Surface", surface.y, columns(grid(surface))),
    ...marks.map((mark) =>
      mark.mark === "rightAngle"
        ? undefined
        : tableOf(nameOf(mark), mark.y, columns(mark.mark === "surface" ? grid(mark) : mark)),
    ),
  ].filter((table) => table !== undefined);
}

/** One for each layer that has values, the points first. Tables of the same name are numbered. */
export function tablesOf(plot: Plot | SurfacePlot): PlotTable[] {
  const all =
    "z" in plot ? solidTables(plot) : plot.layers.flatMap((layer) => layerTable(plot, layer) ?? []);
  const seen = new Map<string, number>();
  return all
    .filter(({ count }) => count > 0)
    .sort((one, other) => Number(other.title === "Points") - Number(one.title === "Points"))
    .map((table) => {
      const number = (seen.get(table.title) ?? 0) + 1;
      seen.set(table.title, number);
      return number > 1 ? { ...table, title: `${table.title} ${number}` } : table;
    });
}

/** Only the points that are the data itself, and so give away nothing that was computed. */
export function dataTablesOf(plot: Plot | SurfacePlot): PlotTable[] {
  if (plot.withoutFit === undefined) return [];
  if ("z" in plot) {
    const points = plot.points && { ...plot.points, fitted: undefined };
    return tablesOf({ ...plot, points, surface: undefined, marks: [] });
  }
  const layers = plot.layers.flatMap((layer) =>
    layer.mark === "points" && !layer.adjusted
      ? { ...layer, fitted: undefined, weights: undefined }
      : [],
  );
  return tablesOf({ ...plot, layers });
}
