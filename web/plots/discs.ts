// Round dots, written straight into pixels. A canvas takes several times as long to fill each as a shape.
import { cross, range } from "d3-array";

/** An image whose ink is all of one `colour`, with red in the low byte. */
export interface Inked {
  pixels: Int32Array;
  width: number;
  height: number;
  colour: number;
}

/** A disc's centre is rounded to one of this many places across a pixel, and as many down. */
const places = 4;

/** The pixels that a disc covers, as steps from the one that holds its centre, and how much of each. */
interface Stamp {
  across: Int32Array;
  down: Int32Array;
  cover: Float32Array;
}

function stampOf(radius: number, place: number): Stamp {
  const [x, y] = [(place % places) + 0.5, Math.floor(place / places) + 0.5];
  const steps = range(-Math.ceil(radius), Math.ceil(radius) + 1);
  // A pixel is covered as far as its centre lies within half a pixel of the rim.
  const covered = cross(steps, steps, (down, across) => {
    const distance = Math.hypot(across + 0.5 - x / places, down + 0.5 - y / places);
    return { across, down, cover: Math.min(1, radius + 0.5 - distance) };
  }).filter(({ cover }) => cover > 0);
  return {
    across: Int32Array.from(covered, ({ across }) => across),
    down: Int32Array.from(covered, ({ down }) => down),
    cover: Float32Array.from(covered, ({ cover }) => cover),
  };
}

/** By radius, in eighths of a pixel, and then by place. */
const stamps = new Map<number, Stamp>();

export function paintDisc(image: Inked, x: number, y: number, radius: number, opacity: number) {
  const { pixels, width, height, colour } = image;
  const left = Math.floor(x) | 0;
  const top = Math.floor(y) | 0;
  const eighths = Math.round(8 * radius);
  const place = (((y - top) * places) | 0) * places + (((x - left) * places) | 0);
  const key = eighths * places * places + place;
  if (!stamps.has(key)) stamps.set(key, stampOf(eighths / 8, place));
  const { across, down, cover } = stamps.get(key) as Stamp;
  for (let k = 0; k < cover.length; k++) {
    const column = left + Number(across[k]);
    const row = top + Number(down[k]);
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    const at = row * width + column;
    const under = Number(pixels[at]) >>> 24;
    pixels[at] = colour | ((under + (255 - under) * Number(cover[k]) * opacity + 0.5) << 24);
  }
}

const images = new WeakMap<CanvasRenderingContext2D, ImageData>();

/** A canvas keeps its image from frame to frame, since fresh memory costs more than the dots do. */
export function blankImage(context: CanvasRenderingContext2D, width: number, height: number) {
  const last = images.get(context);
  const image =
    last?.width === width && last.height === height ? last : new ImageData(width, height);
  image.data.fill(0);
  images.set(context, image);
  return image;
}
