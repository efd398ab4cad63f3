// The worker that encodes a PNG. On the page's thread, Chromium may wait a second for an idle moment.
import { offer } from "../read/errand";

async function write(picture: ImageBitmap): Promise<Blob> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob();
}

export type Write = typeof write;
offer(write);
