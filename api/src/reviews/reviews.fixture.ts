import { createBooking } from '../bookings/bookings.fixture';
import { plainPicture } from '../catalog/console/editing.fixture';

export const OPINION = { rating: 5, wifi: 4, desk: 3, content: '조용해서 일하기 좋았습니다.' };

/** A booking as `createBooking` gives it, marked completed without moving everyone's clock. */
export async function completeStay(server, cast) {
  const stay = await createBooking(server, cast);
  await server.pool.query(`update bookings set status = '이용완료' where id = $1`, [stay.id]);
  return stay;
}

export async function photoFile() {
  return new File([await plainPicture(60, 40).png().toBuffer()], '책상.png');
}

export async function uploadPhoto(member) {
  return member.ok('POST /api/reviews/photos', { files: [await photoFile()] });
}

/** Gives the stay's people and package, its `review`, and the review's `params`. */
export async function createReview(server, { opinion, photos = 0, ...cast } = {}) {
  const stay = await completeStay(server, cast);
  const photoIds = [];
  while (photoIds.length < photos) photoIds.push((await uploadPhoto(stay.member)).id);
  const body = { bookingId: stay.id, ...OPINION, ...opinion, photoIds };
  const review = await stay.member.ok('POST /api/reviews', { body });
  return { ...stay, review, params: { id: review.id } };
}
