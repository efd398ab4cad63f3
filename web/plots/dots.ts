import { type Box, contains } from "./box";
import type { Plot } from "./description";
import { doubles } from "./domain";
import type { Layout } from "./layout";
import type { Rows } from "./row-set";
import { placeOn, placesOn, position, type Track, trackOf } from "./scale";

interface Unplaced {
  across: Track;
  down: Track;
  /** A dot outside it is not shown. */
  frame: Box;
  rows: Int32Array;
  groups?: Int32Array;
  weights?: Float64Array;
  /** The y of a residual segment's far end, or NaN. It is upright in two and in three dimensions. */
  fittedAt(index: number): number;
}

/**
 * Rows as they lie on the sheet. A dot that is not shown has NaN for `x`. All of `x` and `y` are
 * worked out when either is first read, which drawing many dots and marking one of them never do.
 */
export interface Dots extends Unplaced {
  readonly x: Float32Array;
  readonly y: Float32Array;
}

function placesOf({ across, down, frame }: Unplaced) {
  const [x, y] = [placesOn(across), placesOn(down)];
  // It runs once, before the JIT has warmed to it, and a call of `contains` for each dot then shows.
  const { left, right, top, bottom } = frame;
  for (let index = 0; index < x.length; index++) {
    const column = Number(x[index]);
    const row = Number(y[index]);
    if (!(column >= left && column <= right && row >= top && row <= bottom)) x[index] = NaN;
  }
  return { x, y };
}

/** Getters that each object had of its own would give every drawing a shape that is new to the JIT. */
class Placing {
  readonly #unplaced: Unplaced;
  #places: ReturnType<typeof placesOf> | undefined;

  constructor(unplaced: Unplaced) {
    this.#unplaced = unplaced;
  }

  get x() {
    this.#places ??= placesOf(this.#unplaced);
    return this.#places.x;
  }

  get y() {
    this.#places ??= placesOf(this.#unplaced);
    return this.#places.y;
  }
}

const dotsOf = (unplaced: Unplaced): Dots => Object.assign(new Placing(unplaced), unplaced);

/** Dots at places on the sheet, which `find` is asked for only if some dot is looked at. */
export function dotsAt(
  find: () => Record<"x" | "y", Float64Array>,
  rest: Omit<Unplaced, "across" | "down" | "frame">,
): Dots {
  let found: ReturnType<typeof find> | undefined;
  const track = (side: "x" | "y") => ({
    get values() {
      found ??= find();
      return found[side];
    },
    start: 0,
    stretch: 1,
    origin: 0,
  });
  const frame = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  return dotsOf({ across: track("x"), down: track("y"), frame, ...rest });
}

/** All the plot's points, in the order of its layers. */
export function placeDots(plot: Plot, layout: Layout): Dots {
  const layers = plot.layers.filter((layer) => layer.mark === "points");
  const track = (side: "x" | "y") =>
    trackOf(
      layout[side].scale,
      join(
        Float64Array,
        layers.map((layer) => doubles(layer[side])),
      ),
    );
  return dotsOf({
    across: track("x"),
    down: track("y"),
    frame: layout.frame,
    rows: join(
      Int32Array,
      layers.map(({ rows }) => rows),
    ),
    groups: layers.some(({ groups }) => groups)
      ? join(
          Int32Array,
          layers.map(({ groups, rows }) => groups ?? new Int32Array(rows.length)),
        )
      : undefined,
    weights: layers.some(({ weights }) => weights)
      ? join(
          Float64Array,
          layers.map(({ weights, rows }) =>
            weights ? doubles(weights) : new Float64Array(rows.length).fill(1),
          ),
        )
      : undefined,
    fittedAt(index) {
      let within = index;
      for (const { rows, fitted } of layers) {
        if (within < rows.length) return position(layout.y.scale, fitted?.[within] ?? NaN);
        within -= rows.length;
      }
      return NaN;
    },
  });
}

/** A lone part is returned as it is, to spare copying a million rows. */
function join<Column extends Float64Array | Int32Array>(
  Kind: new (length: number) => Column,
  parts: Column[],
): Column {
  if (parts[0] && parts.length === 1) return parts[0];
  const joined = new Kind(parts.reduce((total, part) => total + part.length, 0));
  let start = 0;
  for (const part of parts) {
    joined.set(part, start);
    start += part.length;
  }
  return joined;
}

function indicesOf(all: Int32Array, rows: Rows): Int32Array {
  const indices = new Int32Array(all.length);
  let count = 0;
  for (let index = 0; index < all.length; index++) {
    indices[count] = index;
    count += Number(rows.has(Number(all[index])));
  }
  return indices.subarray(0, count);
}

// One loop for both kinds of array would be several times slower on each.
function doublesAt(column: Float64Array, indices: Int32Array): Float64Array {
  const picked = new Float64Array(indices.length);
  for (let at = 0; at < picked.length; at++) picked[at] = Number(column[Number(indices[at])]);
  return picked;
}

function wholesAt(column: Int32Array, indices: Int32Array): Int32Array {
  const picked = new Int32Array(indices.length);
  for (let at = 0; at < picked.length; at++) picked[at] = Number(column[Number(indices[at])]);
  return picked;
}

export function dotsOfRows(dots: Dots, rows: Rows): Dots {
  const kept = indicesOf(dots.rows, rows);
  return dotsOf({
    across: { ...dots.across, values: doublesAt(dots.across.values, kept) },
    down: { ...dots.down, values: doublesAt(dots.down.values, kept) },
    frame: dots.frame,
    rows: wholesAt(dots.rows, kept),
    groups: dots.groups && wholesAt(dots.groups, kept),
    fittedAt: (index) => dots.fittedAt(kept[index] ?? -1),
  });
}

/** One row's dot, unless it is not shown. */
export function dotOfRow({ across, down, frame, rows, groups, fittedAt }: Dots, row: number) {
  const index = rows.indexOf(row);
  const [x, y] = [Math.fround(placeOn(across, index)), Math.fround(placeOn(down, index))];
  if (!contains(frame, x, y)) return undefined;
  return { x, y, group: groups?.[index] ?? 0, fitted: fittedAt(index) };
}

/** The radius of a dot's filling, as a share of its own. Below 1, it also has an outline. */
export function fillingAt({ weights }: Dots, index: number): number {
  const weight = weights?.[index] ?? 1;
  return weight > 0.9 ? 1 : 0.85 * Math.sqrt(weight);
}

export interface DotStyle {
  radius: number;
  opacity: number;
  /** 0 when residual segments are so many that they would only be a smear. */
  segmentOpacity: number;
}

/** Up to this many, dots are read one by one. More are a cloud, whose shade is its density. */
const mostSingle = 1000;
/** The least at which a dot has 3:1 against the paper. */
export const leastOpacity = { plain: 0.56, grouped: 0.86 };

/** Dots shrink and fade as they crowd `area` square pixels, so that ties read as darker. */
export function dotStyle(count: number, area: number, em: number, isGrouped = false): DotStyle {
  const least = count > mostSingle ? 0.3 : leastOpacity[isGrouped ? "grouped" : "plain"];
  const roomy = Math.min(0.3 * em, 1.2 + Math.sqrt(area) / 110);
  const crowding = Math.max(1, count / Math.max(35, area / 3500));
  return {
    radius: Math.max(0.6, roomy * crowding ** -0.13 * Math.min(1, (20_000 / count) ** 0.2)),
    opacity: Math.max(least, 0.78 * crowding ** -0.3),
    segmentOpacity: count > 2000 ? 0 : 0.6 * crowding ** -0.5,
  };
}
