import type { Dots } from "./dots";
import type { Stack } from "./ties";

/** A grid of device pixels, `ratio` to each CSS pixel. */
export interface Raster {
  width: number;
  height: number;
  ratio: number;
}

export interface Density {
  /** How many dots cover each pixel. */
  counts: Uint32Array;
  /** The group of one of those dots, each about as likely as another. */
  groups?: Uint8Array;
  peak: number;
}

export interface Centres {
  /** How many dots are centred on each pixel. */
  counts: Uint32Array;
  /** The pixels that have any, and the index of one dot on each. */
  cells: Int32Array;
  indices: Int32Array;
}

/** Zeros in memory that the next call takes over, since fresh memory costs more than the dots do. */
function scratch(): (length: number) => Uint32Array {
  let memory = new Uint32Array();
  return (length) => {
    if (memory.length < length) memory = new Uint32Array(length);
    return memory.subarray(0, length).fill(0);
  };
}

const [centreCounts, coverage, imagePixels] = [scratch(), scratch(), scratch()];

/** Clear pixels, which are good until the next call. */
export function blankImage({ width, height }: Raster) {
  const { buffer, length } = imagePixels(width * height);
  const bytes = new Uint8ClampedArray(buffer as ArrayBuffer, 0, 4 * length);
  return { image: new ImageData(bytes, width, height), pixels: new Int32Array(buffer, 0, length) };
}

/** Widens each centre to a disc of `radius` CSS pixels. */
export function spread(centres: Centres, dots: Dots, raster: Raster, radius: number): Density {
  const { width, height, ratio } = raster;
  const counts = coverage(width * height);
  const groups = dots.groups && new Uint8Array(counts.length);
  const disc = discOffsets(radius * ratio, width);
  let peak = 0;
  for (let at = 0; at < centres.cells.length; at++) {
    const cell = centres.cells[at] ?? 0;
    const count = centres.counts[cell] ?? 0;
    const group = dots.groups?.[centres.indices[at] ?? 0] ?? 0;
    const chance = lot(at);
    for (let step = 0; step < disc.length; step++) {
      const covered = cell + (disc[step] ?? 0);
      if (covered < 0 || covered >= counts.length) continue;
      const total = (counts[covered] ?? 0) + count;
      counts[covered] = total;
      if (total > peak) peak = total;
      if (groups && chance * total < count) groups[covered] = group;
    }
  }
  return { counts, groups, peak };
}

export function countCentres(dots: Dots, { width, height, ratio }: Raster): Centres {
  const { across, down, frame, groups } = dots;
  const [x, y] = [across.values, down.values];
  const counts = centreCounts(width * height);
  const cells = new Int32Array(Math.min(x.length, counts.length));
  const indices = new Int32Array(cells.length);
  const owners = groups && new Int32Array(counts.length);
  const [xStart, xStretch, xOrigin] = [ratio * across.start, ratio * across.stretch, across.origin];
  const [yStart, yStretch, yOrigin] = [ratio * down.start, ratio * down.stretch, down.origin];
  // The slack keeps a dot that is on the frame but for rounding.
  const slack = 1e-6;
  const left = Math.max(ratio * frame.left - slack, 0);
  const right = Math.min(ratio * frame.right + slack, width);
  const top = Math.max(ratio * frame.top - slack, 0);
  const bottom = Math.min(ratio * frame.bottom + slack, height);
  let found = 0;
  for (let index = 0; index < x.length; index++) {
    const column = xStart + xStretch * (Number(x[index]) - xOrigin);
    const row = yStart + yStretch * (Number(y[index]) - yOrigin);
    if (!(column >= left && column < right && row >= top && row < bottom)) continue;
    const cell = (row | 0) * width + (column | 0);
    const count = (counts[cell] ?? 0) + 1;
    counts[cell] = count;
    // Reservoir sampling, so that rows sorted by group do not give one group every pixel.
    if (owners && lot(index) * count < 1) owners[cell] = index;
    if (count > 1) continue;
    cells[found] = cell;
    indices[found++] = index;
  }
  const filled = cells.subarray(0, found);
  return {
    counts,
    cells: filled,
    indices: owners ? filled.map((cell) => owners[cell] ?? 0) : indices.subarray(0, found),
  };
}

/** A number in [0, 1) that looks random but is fixed by the index, so a redraw does not shimmer. */
export function lot(index: number): number {
  const mixed = Math.imul(index, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

export function stacksOf({ counts, cells, indices }: Centres): Stack[] {
  return Array.from(cells, (cell, at) => ({ index: indices[at] ?? 0, count: counts[cell] ?? 0 }));
}

function discOffsets(radius: number, width: number): Int32Array {
  const offsets: number[] = [];
  const reach = Math.floor(radius);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      if (Math.hypot(across, down) <= radius) offsets.push(down * width + across);
    }
  }
  return Int32Array.from(offsets);
}

/** The side, in CSS pixels, of the squares in which loneliness is judged. */
const blockSize = 8;

/** The centres with almost nothing near them, which as single pixels would be overlooked. */
export function loneStacks({ counts, cells, indices }: Centres, raster: Raster): Stack[] {
  const { width } = raster;
  const perPixel = 1 / (blockSize * raster.ratio);
  const blocksAlong = (pixels: number) => Math.ceil(pixels * perPixel) + 2;
  const columns = blocksAlong(raster.width);
  const filled = new Uint32Array(columns * blocksAlong(raster.height));
  const blocks = new Int32Array(indices.length);
  for (let at = 0; at < indices.length; at++) {
    const cell = cells[at] ?? 0;
    const row = (cell / width) | 0;
    const block =
      ((row * perPixel + 1) | 0) * columns + (((cell - row * width) * perPixel + 1) | 0);
    blocks[at] = block;
    filled[block] = (filled[block] ?? 0) + 1;
  }
  const neighbours = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  const lone: Stack[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] ?? 0;
    if ((filled[block] ?? 0) > 4) continue;
    const near = neighbours.reduce((total, step) => total + (filled[block + step] ?? 0), 0);
    if (near <= 9) lone.push({ index: indices[at] ?? 0, count: counts[cells[at] ?? 0] ?? 0 });
  }
  return lone;
}

/** Opacity, out of 255, for a count. It follows the logarithm, so that the fringe shows too. */
export function shade(count: number, peak: number): number {
  return Math.round(60 + (180 * Math.log(count)) / Math.log(Math.max(peak, 12)));
}
