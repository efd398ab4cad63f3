import { countDots, type Raster, shade } from "./density";
import type { DotStyle, Dots } from "./dots";
import { groupSymbol } from "./groups";

/** Past this many, counting pixels is both quicker and clearer than drawing shapes. */
const mostShapes = 4000;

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
  if (dots.x.length > mostShapes) {
    paintDensity(context, dots, raster, style, inks);
    return;
  }
  paintSegments(context, dots, raster, style, inks);
  paintShapes(context, dots, dots.x.keys(), raster, style, inks);
}

function paintSegments(
  context: CanvasRenderingContext2D,
  { x, y, fitted, groups }: Dots,
  { ratio }: Raster,
  { segmentOpacity }: DotStyle,
  inks: Inks,
) {
  if (!fitted || !segmentOpacity) return;
  const thickness = Math.max(1, Math.round(ratio));
  context.resetTransform();
  context.globalAlpha = segmentOpacity;
  context.fillStyle = inks.segments;
  fitted.forEach((end, index) => {
    if (groups) context.fillStyle = inks.dots[(groups[index] ?? 0) % inks.dots.length] ?? "";
    const left = Math.round((x[index] ?? NaN) * ratio - thickness / 2);
    context.fillRect(left, end * ratio, thickness, ((y[index] ?? NaN) - end) * ratio);
  });
}

function paintShapes(
  context: CanvasRenderingContext2D,
  { x, y, groups }: Dots,
  indices: Iterable<number>,
  { ratio }: Raster,
  { radius, opacity }: DotStyle,
  inks: Inks,
) {
  const symbols: Path2D[] = [];
  let current = NaN;
  context.globalAlpha = opacity;
  for (const index of indices) {
    const across = x[index] ?? NaN;
    if (Number.isNaN(across)) continue;
    const group = groups?.[index] ?? 0;
    if (group !== current) context.fillStyle = inks.dots[group % inks.dots.length] ?? "";
    current = group;
    symbols[group] ??= new Path2D(groupSymbol(group, radius));
    context.setTransform(ratio, 0, 0, ratio, across * ratio, (y[index] ?? NaN) * ratio);
    context.fill(symbols[group]);
  }
}

function paintDensity(
  context: CanvasRenderingContext2D,
  dots: Dots,
  raster: Raster,
  style: DotStyle,
  inks: Inks,
) {
  const { counts, groups, peak, lone } = countDots(dots, raster, style.radius);
  const colours = Int32Array.from(inks.dots, (ink) => packedColour(context, ink));
  const shades = Uint8Array.from({ length: 1024 }, (_, count) => shade(count, peak));
  const image = context.createImageData(raster.width, raster.height);
  const pixels = new Int32Array(image.data.buffer);
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell] ?? 0;
    if (count === 0) continue;
    const colour = colours[groups ? (groups[cell] ?? 0) % colours.length : 0] ?? 0;
    const opacity = count < shades.length ? (shades[count] ?? 0) : shade(count, peak);
    pixels[cell] = colour | (opacity << 24);
  }
  context.putImageData(image, 0, 0);
  const radius = Math.max(style.radius, 1.6);
  paintShapes(context, dots, lone, raster, { ...style, radius, opacity: 0.45 }, inks);
}

/** Red in the low byte. A canvas reads any opaque sRGB colour back as #rrggbb. */
function packedColour(context: CanvasRenderingContext2D, colour: string): number {
  context.fillStyle = colour;
  const value = Number.parseInt(context.fillStyle.slice(1), 16);
  return (value >> 16) | (value & 0xff00) | ((value & 0xff) << 16);
}
