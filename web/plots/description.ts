// A plot as plain data: scales and layers. Every renderer, and the text summary, works from this.

/** One number per mark. A mark with a NaN is not drawn, and a NaN breaks a line or band. */
export type Numbers = ArrayLike<number>;

export interface Axis {
  /** Plain text, never markup. */
  title: string;
  /** The variable that it shows, where `title` says more than that. */
  name?: string;
  /**
   * "date" takes days since 1970-01-01. "category" takes positions in `levels`, from 0, and a
   * fraction shifts a mark within its level. The default is "linear".
   */
  scale?: "linear" | "log" | "date" | "category";
  levels?: readonly string[];
  /** Values that the axis reaches even if no mark does, such as 0. */
  include?: readonly number[];
  /** Exact limits, in place of those that fit the layers. */
  domain?: readonly [number, number];
  /** Named places, in place of round numbers. */
  ticks?: readonly { value: number; label: string }[];
}

/** Rows of the data. These are what the user can point at. */
export interface PointsLayer {
  mark: "points";
  x: Numbers;
  y: Numbers;
  /** Each point's row number, which is the same in every plot. Need not be sorted. */
  rows: Int32Array;
  /** Each point's position in the legend. */
  groups?: Int32Array;
  /** Joins each point to this height with a residual segment. */
  fitted?: Numbers;
  /** From 0 to 1: how much of each dot is filled. Dots too many to draw singly are all full. */
  weights?: Numbers;
  /** The true heights, where `y` is spread a little to be seen. */
  unspread?: Numbers;
  /** What the heights are, where they are not plain values of the axis, such as "Partial residual". */
  adjusted?: string;
}

export interface LineLayer {
  mark: "line";
  x: Numbers;
  y: Numbers;
  group?: number;
  /**
   * A "guide" is thin and dashed, and does not widen the axes. A "path" is faint, and joins points
   * in their order. Among samples, a "trace" is one fit of many, "truth" is what they aim at, and
   * a "hit" and a "miss" are intervals. The default is "fit".
   */
  role?: "fit" | "smooth" | "guide" | "path" | "trace" | "truth" | "hit" | "miss";
  label?: string;
  /** As SVG's `stroke-dasharray`, in place of the group's. */
  dash?: string;
}

/** Upright segments from each point to the height `to`. They do not widen the axes. */
export interface MissesLayer {
  mark: "misses";
  x: Numbers;
  y: Numbers;
  to: Numbers;
  /** Adds a true square on each, with a side of this length on the upright axis. */
  sides?: Numbers;
  group?: number;
}

export interface BandLayer {
  mark: "band";
  x: Numbers;
  low: Numbers;
  high: Numbers;
  group?: number;
  role: "confidence" | "prediction";
}

/** Estimates with their intervals, such as group means. */
export interface IntervalsLayer {
  mark: "intervals";
  x: Numbers;
  y: Numbers;
  low: Numbers;
  high: Numbers;
  group?: number;
  /** `low` and `high` are values of x, so that the intervals lie flat. */
  flat?: boolean;
}

/** A closed shape through these corners. A NaN starts another shape. */
export interface AreaLayer {
  mark: "area";
  x: Numbers;
  y: Numbers;
  group?: number;
  /**
   * A "region" is tinted and outlined, and an "outline" only dashed. A "wash" is tinted, with a hairline. A
   * "tail" is filled in the colour that draws attention. The default is "region".
   */
  role?: "region" | "outline" | "wash" | "tail";
}

/** An upright line right across the plot. Unless it is a "guide", it draws attention. */
export interface MarkerLayer {
  mark: "marker";
  x: number;
  role?: "guide";
  label?: string;
}

/** A guide right across the plot, at y = intercept + slope × x. */
export interface RuleLayer {
  mark: "rule";
  intercept: number;
  slope?: number;
}

export interface BarsLayer {
  mark: "bars";
  from: Numbers;
  to: Numbers;
  height: Numbers;
}

/** Labelled rectangles. A shade from −2 to 2 sets one off as low or high, by its edge too. */
export interface TilesLayer {
  mark: "tiles";
  tiles: readonly {
    x: readonly [number, number];
    y: readonly [number, number];
    shade: number;
    lines: readonly string[];
    /** Its row in the plot's table, by heading. */
    cells: Record<string, string | number>;
  }[];
}

export type Layer =
  | TilesLayer
  | PointsLayer
  | LineLayer
  | MissesLayer
  | BandLayer
  | IntervalsLayer
  | AreaLayer
  | MarkerLayer
  | RuleLayer
  | BarsLayer;

export interface Plot {
  /** What the plot shows, in a sentence, for those who cannot see it. */
  summary: string;
  /** Marks a plot whose layers, but for the points, are the fit: its summary when they are hidden. */
  withoutFit?: string;
  /** What takes its place then, if even its points would give the fit away. */
  dataAlone?: () => Plot;
  /** Drawn above the plot. */
  title?: string;
  x: Axis;
  y: Axis;
  layers: readonly Layer[];
  legend?: { title: string; levels: readonly string[] };
}

/** Places in three dimensions, where y is upright. */
export type Places = Record<"x" | "y" | "z", Numbers>;
export type Place = Record<"x" | "y" | "z", number>;

interface SolidLook {
  /** A group's colour, that of the text, or the one that draws attention. The default is the fit's. */
  group?: number | "ink" | "highlight";
  label?: string;
}

/** `y[i + j * x.length]` is the height at `x[i]`, `z[j]`. */
export interface SurfaceMark extends Places, SolidLook {
  mark: "surface";
  /** A "trace" is one of many, faint and unruled. A "relief" is opaque and shaded. */
  role?: "trace" | "relief";
}

/** A flat shape through these corners. */
export interface FacetMark extends Places, SolidLook {
  mark: "facet";
}

/** A NaN breaks it. An "arrow" has a head at its last place; the other roles are a `LineLayer`'s. */
export interface StrokeMark extends Places, SolidLook {
  mark: "line";
  role?: "fit" | "guide" | "path" | "arrow";
}

/** The small square in the right angle at `at`, between the lines to two other places. */
export interface RightAngleMark extends SolidLook {
  mark: "rightAngle";
  at: Place;
  towards: readonly [Place, Place];
}

export type SolidMark = SurfaceMark | FacetMark | StrokeMark | RightAngleMark;

/** Points in three dimensions, and the fitted surface y(x, z). */
export interface SurfacePlot {
  summary: string;
  /** The summary when the surface is hidden. */
  withoutFit?: string;
  title?: string;
  x: Axis;
  z: Axis;
  /** The upright axis. */
  y: Axis;
  points?: Places & { fitted?: Numbers; rows: Int32Array };
  /** `y[i + j * x.length]` is the height at `x[i]`, `z[j]`. */
  surface?: Places;
  /** Drawn in order, over the surface. They do not widen the axes, and end at the floor and ceiling. */
  marks?: readonly SolidMark[];
  /** Draws the points and surface as SVG too, so that it needs no WebGL. For a few hundred points. */
  vector?: boolean;
  /** Draws the box as a true cube. With domains of equal length, angles and lengths are then true. */
  cubic?: boolean;
}

/** Where the viewer of a `SurfacePlot` stands, in degrees. */
export interface Camera {
  azimuth: number;
  elevation: number;
}

/** A row that the user points at. */
export interface Pointing {
  row: number;
  /** Where its dot is in the viewport, and whether a tip hides less to its left (−1) or right (1). */
  dot?: { x: number; y: number; side: 1 | -1 };
}
