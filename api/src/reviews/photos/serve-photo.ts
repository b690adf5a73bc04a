import type { ReviewPhoto } from '@workation/shared/contracts/reviews';
import type { FastifyReply } from 'fastify';
import { type Caller, type Db, Refusal } from '../../platform';
import { IS_VISIBLE } from '../ratings';

const WIDTHS = { small: 480, large: 1200 };

export function describePhoto(id: string): ReviewPhoto {
  const fileUrl = `/api/reviews/photos/${id}`;
  return { id, fileUrl, thumbnailUrl: `${fileUrl}?size=small` };
}

/** An operator has to see what they hid, to judge whether to show it again. */
export async function findPictureKey(db: Db, id: string, caller: Caller | null): Promise<string> {
  const photo = await db
    .selectFrom('reviewPhotos')
    .leftJoin('reviews', 'reviews.id', 'reviewId')
    .select(['pictureKey', 'reviewId', 'reviewPhotos.memberId', IS_VISIBLE.as('isVisible')])
    .where('reviewPhotos.id', '=', id)
    .executeTakeFirst();
  const isShown = photo?.reviewId && (photo.isVisible || caller?.role === 'OPERATOR');
  if (!photo || !(isShown || photo.memberId === caller?.id)) throw new Refusal('COMMON-0004');
  return photo.pictureKey;
}

/**
 * Sends the catalog's rendition without naming its address, which is cached for good. A browser
 * asks again before each use, so a photo is gone as soon as its review is hidden.
 */
export async function sendPicture(
  reply: FastifyReply,
  key: string,
  size: keyof typeof WIDTHS,
): Promise<FastifyReply> {
  const { accept = '', 'if-none-match': cached } = reply.request.headers;
  const etag = `W/"${size}"`;
  const headers = {
    'Cache-Control': 'private, no-cache',
    'Cross-Origin-Resource-Policy': 'cross-origin',
    ETag: etag,
    Vary: 'Accept',
  };
  if (cached === etag) return reply.code(304).headers(headers).send();

  const url = `/photos/${key}/${WIDTHS[size]}`;
  const picture = await reply.server.inject({ url, headers: { accept } });
  if (picture.statusCode !== 200)
    throw new Refusal(picture.statusCode === 404 ? 'COMMON-0004' : 'COMMON-0007');
  const type = String(picture.headers['content-type']);
  return reply.headers(headers).type(type).send(picture.rawPayload);
}
