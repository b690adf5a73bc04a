import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { type Task, Refusal, TooHeavy, Unreadable, createLanes, runApart } from '../../platform';

const ACCEPTED_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/avif'];
/** Admits a phone's 64-megapixel mode. */
const MAX_PIXELS = 65_000_000;
/** Its decoder needs about 20 bytes a pixel. This admits a phone's usual 24 megapixels. */
const MAX_AVIF_PIXELS = 25_000_000;
const LONGEST_SIDE = 2560;

/** Some formats are unpacked whole, so one photo may take most of a process's allowance. */
const inTurn = createLanes({ count: 1, maxWaitMs: 240_000, tooBusy: new Refusal('PHOTO-0007') });

const MAKE_UPRIGHT: Task<{ default: typeof sharp }, { bytes: Buffer; side: number }, Buffer> = {
  library: 'sharp',
  limits: { seconds: 45, heapMegabytes: 64, megabytes: 780 },
  work: ({ default: open }, { bytes, side }) =>
    // Phones write headers that draw a warning from the decoder, and are sound.
    open(bytes, { failOn: 'error' })
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
      .toBuffer(),
};

function refuseAsDamaged(): never {
  throw new Refusal('PHOTO-0003');
}

/** Judges by content alone, so that sharp's other loaders (SVG, TIFF) never see an upload. */
async function assertAcceptedType(bytes: Buffer): Promise<void> {
  const { mime = '' } = (await fileTypeFromBuffer(bytes).catch(refuseAsDamaged)) ?? {};
  if (/^image\/hei[cf]/.test(mime)) throw new Refusal('PHOTO-0002');
  if (!ACCEPTED_TYPES.includes(mime)) throw new Refusal('PHOTO-0001');
}

/** Reads only the header: a small file can unpack to gigabytes. */
async function assertModestSize(bytes: Buffer): Promise<void> {
  const { width, height, format } = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(refuseAsDamaged);
  const isAvif = format === 'heif';
  const maxPixels = isAvif ? MAX_AVIF_PIXELS : MAX_PIXELS;
  if (width * height <= maxPixels) return;
  const limit = (maxPixels / 10_000).toLocaleString('ko-KR');
  throw new Refusal(
    'PHOTO-0004',
    `사진의 해상도(${width}×${height})가 너무 높습니다. ${isAvif ? 'AVIF는 ' : ''}${limit}만 화소 이하로 줄여 주세요.`,
  );
}

/**
 * An upright sRGB copy of an upload with no metadata, so not even the store keeps a location. The
 * upload is read only when its turn comes, so that those waiting hold no memory.
 */
export function preparePhoto(read: () => Promise<Buffer>): Promise<Buffer> {
  return inTurn(async () => {
    const bytes = await read();
    await assertAcceptedType(bytes);
    await assertModestSize(bytes);
    return runApart(MAKE_UPRIGHT, { bytes, side: LONGEST_SIDE }).catch((error: unknown) => {
      if (error instanceof Unreadable) refuseAsDamaged();
      throw error instanceof TooHeavy ? new Refusal('PHOTO-0006') : error;
    });
  });
}
