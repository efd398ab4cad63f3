// The space with an axis for each row. Row 2 is upright, so that the column space lies like a roof.
import type { Camera, Place, SolidMark, StrokeMark, SurfacePlot } from "../../../plots/description";
import { through } from "../../solid";
import { domain } from "./three-rows";

export const view: Camera = { azimuth: 45, elevation: 16 };
export const origin = [0, 0, 0];

export const placeOf = ([x = NaN, y = NaN, z = NaN]: number[]): Place => ({ x, y, z });

export const stroke = (
  from: number[],
  to: number[],
  look: Partial<StrokeMark> = {},
): SolidMark => ({
  mark: "line",
  role: "arrow",
  ...through(placeOf(from), placeOf(to)),
  ...look,
});

export const rightAngle = (at: number[], one: number[], other: number[]): SolidMark => ({
  mark: "rightAngle",
  group: "highlight",
  at: placeOf(at),
  towards: [placeOf(one), placeOf(other)],
});

const [low, high] = domain;
const middle = (low + high) / 2;

/** The values of x are evenly spaced, so on any line row 2 is midway between the others. */
const columnSpace: SolidMark = {
  mark: "surface",
  label: "column space",
  x: domain,
  z: domain,
  y: [low, middle, middle, high],
};

export const spacePlot = (summary: string, marks: SolidMark[]): SurfacePlot => ({
  summary: `A box with an axis for each row, and the plane of the column space. ${summary}`,
  x: { title: "Row 1", domain },
  y: { title: "Row 2", domain },
  z: { title: "Row 3", domain },
  vector: true,
  cubic: true,
  marks: [columnSpace, ...marks],
});
