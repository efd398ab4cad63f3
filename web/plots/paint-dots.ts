import { max } from "d3-array";
import {
  blankImage,
  countCentres,
  type Density,
  loneStacks,
  type Raster,
  shade,
  spread,
  stacksOf,
} from "./density";
import { paintDisc } from "./discs";
import { type DotStyle, type Dots, fillingAt, leastOpacity } from "./dots";
import { groupSymbol } from "./groups";
import { placeOn } from "./scale";
import { type Stack, stackTies, stackWeight } from "./ties";

/** Past this many, counting pixels is both quicker and clearer than drawing shapes. */
export const mostShapes = 4000;
/** Many dots on this few pixels are discrete values, which read best as stacks. */
const mostStacks = 1000;

/** From this many, plain round dots are quicker to write as pixels. */
const fewestDiscs = 250;

export interface Inks {
  /** One for each group, repeated as needed. */
  dots: readonly string[];
  segments: string;
}

/** Paints on a cleared canvas of the raster's size. */
export function paintDots(
  context: CanvasRenderingContext2D,
  dots: Dots,
  raster: Raster,
  style: DotStyle,
  inks: Inks,
) {
  if (dots.rows.length <= mostShapes) {
    const stacks = stackTies(dots);
    const areDiscs = stacks.length >= fewestDiscs && !dots.groups && !dots.weights;
    (areDiscs ? paintDiscs : paintStacks)(context, dots, stacks, raster, style, inks);
    context.globalCompositeOperation = "destination-over";
    paintSegments(context, dots, stacks, raster, style, inks);
    context.globalCompositeOperation = "source-over";
    return;
  }
  // Once a dot is no more than a CSS pixel, counting finer than that only costs time.
  const zoom = style.radius < 0.8 ? Math.max(1, Math.floor(raster.ratio)) : 1;
  const grid = {
    width: Math.ceil(raster.width / zoom),
    height: Math.ceil(raster.height / zoom),
    ratio: raster.ratio / zoom,
  };
  const centres = countCentres(dots, grid);
  const visible = { ...style, radius: Math.max(style.radius, 1.6) };
  if (centres.cells.length <= mostStacks) {
    paintStacks(context, dots, stacksOf(centres), raster, visible, inks);
    return;
  }
  paintDensity(context, spread(centres, dots, grid, style.radius), grid, inks);
  if (zoom > 1) enlarge(context, grid, zoom);
  const lone = { ...visible, opacity: leastOpacity.plain };
  paintStacks(context, dots, loneStacks(centres, grid), raster, lone, inks);
}

function paintSegments(
  context: CanvasRenderingContext2D,
  { x, y, fittedAt, groups }: Dots,
  stacks: readonly Stack[],
  { ratio }: Raster,
  { segmentOpacity }: DotStyle,
  inks: Inks,
) {
  if (!segmentOpacity) return;
  const thickness = Math.max(1, Math.round(ratio));
  context.resetTransform();
  context.globalAlpha = segmentOpacity;
  context.fillStyle = inks.segments;
  for (const { index } of stacks) {
    const end = fittedAt(index);
    if (!Number.isFinite(end)) continue;
    if (groups) context.fillStyle = inks.dots[(groups[index] ?? 0) % inks.dots.length] ?? "";
    const left = Math.round((x[index] ?? NaN) * ratio - thickness / 2);
    context.fillRect(left, end * ratio, thickness, ((y[index] ?? NaN) - end) * ratio);
  }
}

function paintStacks(
  context: CanvasRenderingContext2D,
  dots: Dots,
  stacks: readonly Stack[],
  { ratio }: Raster,
  { radius, opacity }: DotStyle,
  inks: Inks,
) {
  const { across, down, groups } = dots;
  const tallest = max(stacks, ({ count }) => count) ?? 1;
  const symbols: Path2D[] = [];
  let current = NaN;
  for (const { index, count } of stacks) {
    const group = groups?.[index] ?? 0;
    if (group !== current) context.fillStyle = inks.dots[group % inks.dots.length] ?? "";
    current = group;
    symbols[group] ??= new Path2D(groupSymbol(group, radius));
    const weight = stackWeight(count, tallest);
    const zoom = ratio * (1 + weight);
    context.globalAlpha = opacity + (1 - opacity) * weight;
    context.setTransform(
      zoom,
      0,
      0,
      zoom,
      placeOn(across, index) * ratio,
      placeOn(down, index) * ratio,
    );
    const filling = fillingAt(dots, index);
    if (filling < 1) {
      context.strokeStyle = context.fillStyle;
      context.stroke(symbols[group]);
      context.scale(filling, filling);
    }
    context.fill(symbols[group]);
  }
}

function paintDiscs(
  context: CanvasRenderingContext2D,
  { x, y }: Dots,
  stacks: readonly Stack[],
  { width, height, ratio }: Raster,
  { radius, opacity }: DotStyle,
  inks: Inks,
) {
  const { image, pixels } = blankImage({ width, height, ratio });
  const colour = packedColour(context, inks.dots[0] ?? "");
  const inked = { pixels, width, height, colour };
  const tallest = max(stacks, ({ count }) => count) ?? 1;
  for (const { index, count } of stacks) {
    const weight = count > 1 ? stackWeight(count, tallest) : 0;
    const size = radius * ratio * (1 + weight);
    paintDisc(
      inked,
      Number(x[index]) * ratio,
      Number(y[index]) * ratio,
      size,
      opacity + (1 - opacity) * weight,
    );
  }
  context.putImageData(image, 0, 0);
}

function paintDensity(
  context: CanvasRenderingContext2D,
  { counts, groups, peak }: Density,
  raster: Raster,
  inks: Inks,
) {
  const colours = Int32Array.from(inks.dots, (ink) => packedColour(context, ink));
  const shades = Uint8Array.from({ length: Math.min(peak + 1, 1024) }, (_, count) =>
    shade(count, peak),
  );
  const { image, pixels } = blankImage(raster);
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell] ?? 0;
    if (count === 0) continue;
    const colour = colours[groups ? (groups[cell] ?? 0) % colours.length : 0] ?? 0;
    const opacity = count < shades.length ? (shades[count] ?? 0) : shade(count, peak);
    pixels[cell] = colour | (opacity << 24);
  }
  context.putImageData(image, 0, 0);
}

function enlarge(context: CanvasRenderingContext2D, { width, height }: Raster, zoom: number) {
  context.save();
  context.globalAlpha = 1;
  context.globalCompositeOperation = "copy";
  context.imageSmoothingEnabled = false;
  context.drawImage(context.canvas, 0, 0, width, height, 0, 0, width * zoom, height * zoom);
  context.restore();
}

/** Red in the low byte. A canvas reads any opaque sRGB colour back as #rrggbb. */
function packedColour(context: CanvasRenderingContext2D, colour: string): number {
  context.fillStyle = colour;
  const value = Number.parseInt(context.fillStyle.slice(1), 16);
  return (value >> 16) | (value & 0xff00) | ((value & 0xff) << 16);
}
