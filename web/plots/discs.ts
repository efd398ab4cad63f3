// Round dots, written straight into pixels. A canvas takes several times as long to fill each as a shape.

/** An image whose ink is all of one `colour`, with red in the low byte. */
export interface Inked {
  pixels: Int32Array;
  width: number;
  height: number;
  colour: number;
}

export function paintDisc(image: Inked, x: number, y: number, radius: number, opacity: number) {
  const { pixels, width, height, colour } = image;
  // A pixel is covered as far as its centre lies within half a pixel of the rim.
  const reach = radius + 0.5;
  const left = Math.max(0, (x - radius) | 0);
  const right = Math.min(width - 1, (x + radius) | 0);
  const bottom = Math.min(height - 1, (y + radius) | 0);
  for (let row = Math.max(0, (y - radius) | 0); row <= bottom; row++) {
    const down = row + 0.5 - y;
    for (let column = left; column <= right; column++) {
      const across = column + 0.5 - x;
      const cover = reach - Math.sqrt(across * across + down * down);
      if (cover <= 0) continue;
      const at = row * width + column;
      const under = Number(pixels[at]) >>> 24;
      const over = under + (255 - under) * (cover < 1 ? cover * opacity : opacity);
      pixels[at] = colour | ((over + 0.5) << 24);
    }
  }
}
