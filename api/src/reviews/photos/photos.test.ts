import sharp from 'sharp';
import { plainPicture } from '../../catalog/console/editing.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { OPINION, completeStay, createReview, photoFile, uploadPhoto } from '../reviews.fixture';

let server;
let operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const fetchPhoto = (client, { id }, headers) =>
  client.call('GET /api/reviews/photos/{id}', { params: { id }, headers });
const statusFor = async (...args) => (await fetchPhoto(...args)).status;
const upload = (member, file) => member.call('POST /api/reviews/photos', { files: [file] });

async function storedKeyOf({ id }) {
  const { rows } = await server.pool.query('select picture_key from review_photos where id = $1', [
    id,
  ]);
  return rows[0].picture_key;
}

test('a photo loses its metadata, and is public only once a review has it', async () => {
  const { id: bookingId, member } = await completeStay(server);
  const taken = plainPicture(60, 40).withExif({ IFD0: { Artist: 'Hong Gildong' } });
  const { body: photo } = await upload(member, new File([await taken.jpeg().toBuffer()], 'a.jpg'));
  expect(await statusFor(server.anonymous, photo)).toBe(404);
  expect(await statusFor(member, photo)).toBe(200);

  const body = { bookingId, ...OPINION, photoIds: [photo.id] };
  const review = await member.ok('POST /api/reviews', { body });
  expect(JSON.stringify(review)).not.toContain(await storedKeyOf(photo));
  const served = await sharp((await fetchPhoto(server.anonymous, photo)).bytes).metadata();
  expect([served.width, served.exif]).toEqual([60, undefined]);
});

test('an upload needs a completed stay, and has to be a picture', async () => {
  expect((await upload(operator, await photoFile())).body.errorCode).toBe('REVIEW-0002');
  const { member } = await completeStay(server);
  expect((await upload(member, new File(['<svg/>'], 'a.png'))).body.errorCode).toBe('PHOTO-0001');
});

test("a review cannot take another member's photo, or another review's", async () => {
  const { member, review } = await createReview(server, { photos: 1 });
  const stranger = await completeStay(server);
  const { id: bookingId } = await completeStay(server, { member });
  for (const { id } of [review.photos[0], await uploadPhoto(stranger.member)]) {
    const body = { bookingId, ...OPINION, photoIds: [id] };
    expect((await member.call('POST /api/reviews', { body })).body.errorCode).toBe('REVIEW-0010');
  }
});

test("a hidden review's photos are served to its author and operators only, even from a cache", async () => {
  const { member, host, review, params } = await createReview(server, { photos: 1 });
  const [photo] = review.photos;
  const { headers } = await fetchPhoto(server.anonymous, photo);
  const cached = { 'if-none-match': headers.get('ETag') };
  expect(headers.get('Cache-Control')).toContain('no-cache');
  expect(await statusFor(server.anonymous, photo, cached)).toBe(304);

  await operator.ok('POST /api/console/reviews/{id}/hide', { params, body: { reason: '초상권' } });
  expect(await statusFor(server.anonymous, photo, cached)).toBe(404);
  const statuses = await Promise.all([host, member, operator].map((one) => statusFor(one, photo)));
  expect(statuses).toEqual([404, 200, 200]);
  expect((await host.ok('GET /api/console/reviews')).content).toMatchObject([{ photos: [] }]);

  await operator.ok('POST /api/console/reviews/{id}/show', { params });
  expect(await statusFor(server.anonymous, photo)).toBe(200);
});

test('an edit keeps the photos unless it names them; deletion and withdrawal erase them', async () => {
  const { member, review, params } = await createReview(server, { photos: 2 });
  const [first, second] = review.photos;
  const edit = (fields) =>
    member.ok('PUT /api/reviews/{id}', { params, body: { ...OPINION, ...fields } });
  expect((await edit()).photos).toEqual([first, second]);
  expect((await edit({ photoIds: [second.id] })).photos).toEqual([second]);
  await member.ok('DELETE /api/reviews/{id}', { params });

  const leaver = await createReview(server, { photos: 1 });
  const [last] = leaver.review.photos;
  const key = await storedKeyOf(last);
  await leaver.member.ok('DELETE /api/member/profile/withdraw');

  for (const photo of [first, second, last]) expect(await statusFor(operator, photo)).toBe(404);
  expect((await server.pool.query('select from pictures where key = $1', [key])).rowCount).toBe(0);
});

test('an upload that no review names lapses, and one that a review names stays', async () => {
  const { member, review } = await createReview(server, { photos: 1 });
  const loose = await uploadPhoto(member);
  await server.travelTo('2027-03-16T10:00:00+09:00');
  expect(await statusFor(member, loose)).toBe(404);
  expect(await statusFor(member, review.photos[0])).toBe(200);
  server.services.clock.moveTo(new Date(TEST_NOW));
});
