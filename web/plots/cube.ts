import { range } from "d3-array";
import { lot } from "./density";
import type { Places, SurfacePlot } from "./description";
import { fitDomain } from "./domain";
import { position, positions, type Scale, scaleOf } from "./scale";

/** A surface plot scaled to run from −1 to 1 on every axis, where single precision is enough. */
export interface Cube {
  scales: Record<"x" | "y" | "z", Scale>;
  /** A point that is not shown has NaN for `x`. */
  points: Record<"x" | "y" | "z", Float32Array> & {
    rows: Int32Array;
    fittedAt(index: number): number;
  };
  surface: Record<"x" | "y" | "z", Float32Array>;
}

const nowhere = { x: [], y: [], z: [], rows: new Int32Array() };

export function cubeOf(plot: SurfacePlot): Cube {
  const { points = nowhere, surface = nowhere } = plot;
  const scale = (name: "x" | "y" | "z") =>
    scaleOf(plot[name], fitDomain(plot[name], [points[name], surface[name]]), [-1, 1]);
  const scales = { x: scale("x"), y: scale("y"), z: scale("z") };
  const { x, y, z } = inCube(scales, points);
  for (let index = 0; index < x.length; index++) {
    const size = Math.max(
      Math.abs(Number(x[index])),
      Math.abs(Number(y[index])),
      Math.abs(Number(z[index])),
    );
    if (!(size <= 1)) x[index] = NaN;
  }
  const fittedAt = (index: number) => position(scales.y, plot.points?.fitted?.[index] ?? NaN);
  return {
    scales,
    points: { x, y, z, fittedAt, rows: points.rows },
    surface: inCube(scales, surface),
  };
}

export const inCube = (scales: Cube["scales"], { x, y, z }: Places) => ({
  x: positions(scales.x, x),
  y: positions(scales.y, y),
  z: positions(scales.z, z),
});

const cellsPerSide = 40;

/**
 * The points to draw: all of them up to `sample`; past that, about `sample` spread over the rows,
 * and one from every small cell that those miss, so that no outlier is lost. `crowd` counts the
 * rows in each one's cell.
 */
export function drawnPoints({ x, y, z }: Cube["points"], sample: number) {
  const side = cellsPerSide + 1;
  const crowds = new Uint32Array(side ** 3);
  const slot = (value: number) => ((value + 1) * (cellsPerSide / 2)) | 0;
  const share = sample / x.length;
  const drawn: { index: number; cell: number }[] = [];
  for (let index = 0; index < x.length; index++) {
    const across = Number(x[index]);
    if (Number.isNaN(across)) continue;
    const cell = (slot(across) * side + slot(Number(y[index]))) * side + slot(Number(z[index]));
    const crowd = crowds[cell] ?? 0;
    crowds[cell] = crowd + 1;
    // By lot rather than every kth row, which would fall in step with data on a grid.
    if (crowd === 0 || lot(index) < share) drawn.push({ index, cell });
  }
  return drawn.map(({ index, cell }) => ({ index, crowd: crowds[cell] ?? 1 }));
}

/** Flat lists of x, y, z: three corners for each triangle, two ends for each piece of line. */
export function surfaceMesh({ x, y, z }: Cube["surface"]) {
  const corner = (i: number, j: number) => [x[i] ?? NaN, y[i + j * x.length] ?? NaN, z[j] ?? NaN];
  const triangles: number[] = [];
  const grid: number[] = [];
  const rim: number[] = [];
  const add = (list: number[], ...corners: number[][]) => {
    if (corners.flat().every(Number.isFinite)) list.push(...corners.flat());
  };
  const between = (count: number, at: (index: number) => number[], place: number) => {
    const index = Math.min(Math.floor(place), count - 2);
    const next = at(index + 1);
    return at(index).map((value, axis) => value + (place - index) * ((next[axis] ?? NaN) - value));
  };
  for (const i of range(x.length - 1)) {
    for (const j of range(z.length - 1)) {
      add(triangles, corner(i, j), corner(i + 1, j), corner(i + 1, j + 1));
      add(triangles, corner(i, j), corner(i + 1, j + 1), corner(i, j + 1));
    }
  }
  const squares = 10;
  for (const line of range(squares + 1)) {
    const list = line % squares ? grid : rim;
    const alongX = (i: number) =>
      between(z.length, (j) => corner(i, j), (line / squares) * (z.length - 1));
    const alongZ = (j: number) =>
      between(x.length, (i) => corner(i, j), (line / squares) * (x.length - 1));
    for (const i of range(x.length - 1)) add(list, alongX(i), alongX(i + 1));
    for (const j of range(z.length - 1)) add(list, alongZ(j), alongZ(j + 1));
  }
  return { triangles, grid, rim };
}
