import pixelmatch from 'pixelmatch';
import sharp from 'sharp';

export interface Difference {
  pixels: number;
  /** The first picture, faded, with each changed pixel in red. */
  picture: Buffer;
}

/** Pictures of two sizes are laid on the larger canvas, so that a page that grew counts as changed. */
export async function difference(before: Buffer, after: Buffer): Promise<Difference> {
  const sizes = await Promise.all([before, after].map((picture) => sharp(picture).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const onCanvas = (input: Buffer): Promise<Buffer> =>
    sharp({ create: { width, height, channels: 4, background: 'magenta' } })
      .composite([{ input, left: 0, top: 0 }])
      .raw()
      .toBuffer();
  const marked = Buffer.alloc(width * height * 4);
  const pixels = pixelmatch(await onCanvas(before), await onCanvas(after), marked, width, height);
  return {
    pixels,
    picture: await sharp(marked, { raw: { width, height, channels: 4 } })
      .png()
      .toBuffer(),
  };
}
