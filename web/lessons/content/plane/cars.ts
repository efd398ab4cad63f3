import { exampleDocument } from "../../../document/document";
import type { Camera } from "../../../plots/description";
import type { ColumnAxis } from "../../solid";

export const cars = (formula = "mpg ~ wt + hp") => ({ ...exampleDocument("mtcars"), formula });

export const box: Record<"x" | "y" | "z", ColumnAxis> = {
  x: { name: "wt", title: "Weight (1,000 lb)", domain: [1, 6] },
  z: { name: "hp", title: "Power (hp)", domain: [40, 340] },
  y: { name: "mpg", title: "Miles per gallon", domain: [2, 36] },
};

export const view: Camera = { azimuth: 28, elevation: 24 };
