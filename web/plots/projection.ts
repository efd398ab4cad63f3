import { greatest } from "d3-array";
import type { Box, Point } from "./box";
import type { Cube } from "./cube";
import type { Camera } from "./description";
import { type Dots, dotsAt } from "./dots";

/**
 * A parallel projection of the cube: where its centre lands, and where one unit along each axis
 * leads. Without perspective a plane seen edge-on is a line, and residuals keep their lengths.
 */
export interface Projection {
  centre: Point;
  x: Direction;
  y: Direction;
  z: Direction;
}

interface Direction extends Point {
  /** Away from the viewer; the cube lies within −1 … 1. */
  depth: number;
}

const radians = Math.PI / 180;

/** Fits the cube in `room` at a size that does not change with the azimuth. */
export function projectionOf({ azimuth, elevation }: Camera, room: Box, cubic = false): Projection {
  const [sine, cosine] = [Math.sin(azimuth * radians), Math.cos(azimuth * radians)];
  const [tilt, upright] = [Math.sin(elevation * radians), Math.cos(elevation * radians)];
  const width = Math.max(1, room.right - room.left);
  const height = Math.max(1, room.bottom - room.top);
  const tall = cubic ? 1 : Math.max(0.6, Math.min(1.1, (1.5 * height) / width - 0.45));
  const unit = Math.min(width / Math.SQRT2, height / (tall * upright + Math.SQRT2 * tilt)) / 2;
  const level = (right: number, away: number) => ({
    x: unit * right,
    y: -unit * away * tilt,
    depth: (away * upright) / 2,
  });
  return {
    centre: { x: (room.left + room.right) / 2, y: (room.top + room.bottom) / 2 },
    x: level(cosine, -sine),
    z: level(sine, cosine),
    y: { x: 0, y: -unit * tall * upright, depth: (-tall * tilt) / 2 },
  };
}

export function project(view: Projection, x: number, y: number, z: number): Point {
  return {
    x: view.centre.x + x * view.x.x + z * view.z.x,
    y: view.centre.y + x * view.x.y + y * view.y.y + z * view.z.y,
  };
}

export function projectDots(
  view: Projection,
  { x, y, z, fittedAt: fitted, rows }: Cube["points"],
): Dots {
  function find() {
    const across = new Float64Array(rows.length);
    const down = new Float64Array(rows.length);
    for (let index = 0; index < rows.length; index++) {
      const dot = project(view, Number(x[index]), Number(y[index]), Number(z[index]));
      across[index] = dot.x;
      down[index] = dot.y;
    }
    return { x: across, y: down };
  }
  const fittedAt = (index: number) =>
    project(view, Number(x[index]), fitted(index), Number(z[index])).y;
  return dotsAt(find, { rows, fittedAt });
}

/** The camera moved by so many degrees, stopping at the floor and short of straight overhead. */
export function turn(camera: Camera, azimuth: number, elevation: number): Camera {
  const turned = camera.azimuth + azimuth;
  return {
    azimuth: turned - 360 * Math.round(turned / 360),
    elevation: Math.max(0, Math.min(85, camera.elevation + elevation)),
  };
}

/** A view from which the surface shows its top and its slope: neither edge-on nor face-on. */
export function defaultCamera({ x, y }: Cube["surface"]): Camera {
  const elevation = 18;
  const [near = 0, right = 0, left = 0, far = 0] = [0, x.length - 1, y.length - x.length, -1].map(
    (corner) => y.at(corner) || 0,
  );
  const [slopeX, slopeZ] = [(right - near + far - left) / 5, (left - near + far - right) / 5];
  const facing = (azimuth: number) =>
    (Math.sin(elevation * radians) +
      Math.cos(elevation * radians) *
        (slopeZ * Math.cos(azimuth * radians) - slopeX * Math.sin(azimuth * radians))) /
    Math.hypot(slopeX, 1, slopeZ);
  const azimuths = [32, -32, 58, -58, 122, -122, 148, -148];
  const azimuth = greatest(
    azimuths,
    (angle) => -Math.abs(facing(angle) - 0.4) - Math.abs(angle) / 250,
  );
  return { azimuth: azimuth ?? 32, elevation };
}
