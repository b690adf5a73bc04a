import sharp, { type Sharp } from 'sharp';
import { type FileStore, Refusal, createLanes, readWhole } from '../../platform';
import { originalFile, pictureFolder } from './picture-files';

const RENDER_SECONDS = 30;

/** sharp shares Node's four worker threads with file reads and password checks, so it gets two. */
const inTurn = createLanes({ count: 2, maxWaitMs: 60_000, tooBusy: new Refusal('COMMON-0007') });
// No picture is opened twice, so libvips's cache would only keep memory.
sharp.cache(false);

const ENCODERS = {
  // A visitor waits for the first rendering, and the next effort up takes almost three times as long.
  avif: (image: Sharp): Sharp => image.avif({ quality: 58, effort: 0 }),
  webp: (image: Sharp): Sharp => image.webp({ quality: 82, smartSubsample: true }),
  jpeg: (image: Sharp): Sharp => image.jpeg({ quality: 84, progressive: true }),
};

export interface Rendition {
  key: string;
  width: number;
  format: keyof typeof ENCODERS;
}

/** Gives a picture at one size and format, or null when there is no such picture. */
export type Renderer = (rendition: Rendition) => Promise<Buffer | null>;

/** Makes each rendition on its first request and keeps it in the store. */
export function createRenderer(files: FileStore): Renderer {
  const underway = new Map<string, Promise<Buffer | null>>();

  async function load(file: string, { key, width, format }: Rendition): Promise<Buffer | null> {
    const kept = await readWhole(files, file);
    if (kept) return kept;
    const made = await inTurn(async () => {
      const original = await readWhole(files, originalFile(key));
      if (!original) return null;
      const resized = sharp(original).resize({ width, withoutEnlargement: true });
      return ENCODERS[format](resized).timeout({ seconds: RENDER_SECONDS }).toBuffer();
    });
    if (made) await files.put(file, made);
    return made;
  }

  return (rendition) => {
    const file = `${pictureFolder(rendition.key)}${rendition.width}.${rendition.format}`;
    const result = underway.get(file) ?? load(file, rendition).finally(() => underway.delete(file));
    underway.set(file, result);
    return result;
  };
}
