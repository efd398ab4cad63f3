import type { Dots } from "./dots";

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
  /** Dots with almost nothing near them, one for each pixel. As counts they would be overlooked. */
  lone: number[];
}

/** The side, in CSS pixels, of the squares in which loneliness is judged. */
const blockSize = 8;
const mostLoneDots = 3000;

export function countDots(dots: Dots, raster: Raster, radius: number): Density {
  const { width, height, ratio } = raster;
  const { centres, occupied } = countCentres(dots, raster);
  const counts = new Uint32Array(width * height);
  const groups = dots.groups && new Uint8Array(counts.length);
  const disc = discOffsets(radius * ratio, width);
  let peak = 0;
  for (let at = 0; at < occupied.cells.length; at++) {
    const cell = occupied.cells[at] ?? 0;
    const count = centres[cell] ?? 0;
    const group = dots.groups?.[occupied.dots[at] ?? 0] ?? 0;
    const chance = (Math.imul(at, 0x9e3779b1) >>> 0) / 2 ** 32;
    for (let step = 0; step < disc.length; step++) {
      const covered = cell + (disc[step] ?? 0);
      if (covered < 0 || covered >= counts.length) continue;
      const total = (counts[covered] ?? 0) + count;
      counts[covered] = total;
      if (total > peak) peak = total;
      if (groups && chance * total < count) groups[covered] = group;
    }
  }
  return { counts, groups, peak, lone: loneDots(dots, occupied.dots, raster) };
}

/** Counts the dots centred on each pixel, and lists the pixels that have any, with a dot each. */
function countCentres({ x, y }: Dots, { width, height, ratio }: Raster) {
  const centres = new Uint32Array(width * height);
  const cells = new Int32Array(Math.min(x.length, centres.length));
  const dots = new Int32Array(cells.length);
  let found = 0;
  // Rows often come sorted by group. Taking them in interleaved runs keeps the first group from
  // claiming every pixel.
  const run = 64;
  const runs = Math.ceil(x.length / run);
  const stride = runs % 7919 ? 7919 : 7907;
  for (let turn = 0; turn < runs; turn++) {
    const start = ((turn * stride) % runs) * run;
    for (let index = start, end = Math.min(start + run, x.length); index < end; index++) {
      const column = (x[index] ?? NaN) * ratio;
      const row = (y[index] ?? NaN) * ratio;
      if (!(column >= 0 && column < width && row >= 0 && row < height)) continue;
      const cell = (row | 0) * width + (column | 0);
      const count = centres[cell] ?? 0;
      centres[cell] = count + 1;
      if (count > 0) continue;
      cells[found] = cell;
      dots[found++] = index;
    }
  }
  return { centres, occupied: { cells: cells.subarray(0, found), dots: dots.subarray(0, found) } };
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

function loneDots({ x, y }: Dots, candidates: Int32Array, { width, height, ratio }: Raster) {
  const columns = Math.ceil(width / ratio / blockSize) + 2;
  const blocks = new Uint32Array(columns * (Math.ceil(height / ratio / blockSize) + 2));
  const member = new Int32Array(blocks.length);
  const members = new Map<number, number[]>();
  for (const index of candidates) {
    const row = ((y[index] ?? 0) / blockSize + 1) | 0;
    const block = row * columns + (((x[index] ?? 0) / blockSize + 1) | 0);
    const count = (blocks[block] ?? 0) + 1;
    blocks[block] = count;
    if (count === 1) member[block] = index;
    else if (count <= 3) members.set(block, [...(members.get(block) ?? []), index]);
  }
  const neighbours = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  const lone: number[] = [];
  blocks.forEach((count, block) => {
    if (count === 0 || count > 3 || lone.length >= mostLoneDots) return;
    const near = neighbours.reduce((total, step) => total + (blocks[block + step] ?? 0), 0);
    if (near <= 9) lone.push(member[block] ?? 0, ...(members.get(block) ?? []));
  });
  return lone;
}

/** Opacity, out of 255, for a count. It follows the logarithm, so that the fringe shows too. */
export function shade(count: number, peak: number): number {
  return Math.round(60 + (180 * Math.log(count)) / Math.log(Math.max(peak, 12)));
}
