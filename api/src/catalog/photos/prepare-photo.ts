import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { Refusal } from '../../platform';
import { inTurn } from './in-turn';

const ACCEPTED_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/avif'];
/** Admits a phone's 64-megapixel mode. */
const MAX_PIXELS = 65_000_000;
const LONGEST_SIDE = 2560;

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
  const { width, height } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(refuseAsDamaged);
  if (width * height <= MAX_PIXELS) return;
  const limit = (MAX_PIXELS / 10_000).toLocaleString('ko-KR');
  throw new Refusal(
    'PHOTO-0004',
    `사진의 해상도(${width}×${height})가 너무 높습니다. ${limit}만 화소 이하로 줄여 주세요.`,
  );
}

/** An upright sRGB copy of an upload with no metadata, so not even the store keeps a location. */
export async function preparePhoto(bytes: Buffer): Promise<Buffer> {
  await assertAcceptedType(bytes);
  await assertModestSize(bytes);
  const upright = sharp(bytes)
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4' });
  return inTurn(() => upright.toBuffer()).catch(refuseAsDamaged);
}
